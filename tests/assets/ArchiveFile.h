#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <string>
#include <vector>

namespace kke::test {

struct ArchiveEntry {
    std::string name;
    std::string bytes;
    unsigned type = AE_IFREG;
    std::string link; ///< Where a link leads: a symbolic one, or a hard one when `type` is AE_IFREG.
};

enum class ArchiveFormat { Zip, StoredZip, GzippedTar };

inline std::string archiveBytes(ArchiveFormat format, const std::vector<ArchiveEntry>& entries) {
    archive* writer = archive_write_new();
    if (format == ArchiveFormat::GzippedTar) {
        archive_write_set_format_gnutar(writer);
        archive_write_add_filter_gzip(writer);
    } else {
        archive_write_set_format_zip(writer);
        archive_write_set_options(writer, format == ArchiveFormat::Zip ? "compression=deflate" : "compression=store");
    }
    std::string bytes(1 << 20, '\0');
    std::size_t used = 0;
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
    for (const ArchiveEntry& entry : entries) {
        archive_entry* header = archive_entry_new();
        archive_entry_set_pathname(header, entry.name.c_str());
        archive_entry_set_filetype(header, entry.type);
        archive_entry_set_perm(header, 04777);
        archive_entry_set_size(header, static_cast<la_int64_t>(entry.bytes.size()));
        if (!entry.link.empty()) {
            (entry.type == AE_IFLNK ? archive_entry_set_symlink : archive_entry_set_hardlink)(header,
                                                                                              entry.link.c_str());
        }
        archive_write_header(writer, header);
        archive_write_data(writer, entry.bytes.data(), entry.bytes.size());
        archive_entry_free(header);
    }
    archive_write_free(writer);
    bytes.resize(used);
    return bytes;
}

} // namespace kke::test
