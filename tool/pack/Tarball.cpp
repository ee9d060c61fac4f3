#include "pack/Tarball.h"

#include "Folders.h"
#include "Interruption.h"

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

#include <ctime>
#include <memory>

namespace kke::tool {

Result<> writeTarball(const Path& folder, const Path& file) {
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
    const auto check = [&](bool good) -> Result<> {
        const char* cause = good ? nullptr : archive_error_string(writer.get());
        return good ? Result<>() : fail("{}: cannot write it: {}", file.string(), cause != nullptr ? cause : "unknown");
    };
    archive_write_set_format_gnutar(writer.get()); // It keeps the bytes of names as they are, whatever the locale.
    archive_write_add_filter_gzip(writer.get());
    archive_write_set_options(writer.get(), "gzip:compression-level=3");
    KKE_TRY(check(archive_write_open_filename(writer.get(), file.c_str()) == ARCHIVE_OK));

    const auto places = filesUnder(folder);
    KKE_TRY(places);
    for (const Path& place : *places) {
        KKE_TRY(checkInterruption());
        const auto bytes = readFile(folder / place);
        KKE_TRY(bytes);
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), (folder.filename() / place).c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_perm(entry.get(), access((folder / place).c_str(), X_OK) == 0 ? 0755 : 0644);
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        archive_entry_set_size(entry.get(), std::ssize(*bytes));
        KKE_TRY(check(archive_write_header(writer.get(), entry.get()) == ARCHIVE_OK));
        KKE_TRY(check(archive_write_data(writer.get(), bytes->data(), bytes->size()) == std::ssize(*bytes)));
    }
    return check(archive_write_close(writer.get()) == ARCHIVE_OK);
}

} // namespace kke::tool
