#include "assets/install/ArchiveReader.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <array>
#include <cerrno>
#include <clocale>
#include <fstream>

namespace kke {
namespace {

constexpr unsigned kBlockBytes = 1 << 16;

/// libarchive turns names into the thread's encoding, and loses those that do not fit it.
class Utf8Locale {
public:
    Utf8Locale() : m_own(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), m_previous(uselocale(m_own)) {}
    ~Utf8Locale() {
        uselocale(m_previous);
        if (m_own != nullptr) {
            freelocale(m_own);
        }
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    locale_t m_own;
    locale_t m_previous;
};

ArchiveReader::Kind kindOf(archive_entry* entry) {
    const bool isHardLink = archive_entry_hardlink(entry) != nullptr;
    if (archive_entry_filetype(entry) == AE_IFREG && !isHardLink) {
        return ArchiveReader::Kind::File;
    }
    return archive_entry_filetype(entry) == AE_IFDIR ? ArchiveReader::Kind::Folder : ArchiveReader::Kind::Other;
}

} // namespace

struct ArchiveReader::State {
    State(Path file, const InstallSettings& limits) : path(std::move(file)), settings(limits) {}

    /// Through zlib, because libarchive's own gzip filter does not look at the checksum.
    Result<std::size_t> inflateBlock() {
        const int count = gzread(gzip.get(), inflated.data(), kBlockBytes);
        int status = Z_OK;
        gzerror(gzip.get(), &status);
        if (count < 0 || status != Z_OK) {
            return damaged(status == Z_BUF_ERROR ? "it ends too early" : "its data does not match its checksum");
        }
        KKE_TRY(spend(count));
        return count;
    }

    static la_ssize_t feed(archive* /*reader*/, void* self, const void** block) {
        State& state = *static_cast<State*>(self);
        const auto count = state.inflateBlock();
        state.feedError = count ? std::nullopt : std::optional(count.error());
        *block = state.inflated.data();
        return count ? static_cast<la_ssize_t>(*count) : -1;
    }

    /// The checksum comes after the tar's last entry.
    Result<> inflateRest() {
        Result<std::size_t> count = gzip ? 1 : 0;
        while (count && *count > 0) {
            count = inflateBlock();
        }
        KKE_TRY(count);
        return {};
    }

    Result<> spend(std::uint64_t count) {
        if (settings.cancelled && settings.cancelled()) {
            return fail("{}: stopped", path.string());
        }
        bytes += count;
        return bytes > settings.maxBytes ? tooLarge() : Result<>();
    }

    [[nodiscard]] std::unexpected<Error> tooLarge() const {
        return fail("{}: it unpacks to more than the limit of {} bytes", path.string(), settings.maxBytes);
    }

    [[nodiscard]] std::unexpected<Error> damaged(std::string_view cause) const {
        return fail("{}: the archive is damaged or cut short: {}", path.string(), cause);
    }

    [[nodiscard]] std::unexpected<Error> failure() const {
        const char* cause = archive_error_string(reader.get());
        return feedError ? std::unexpected(*feedError) : damaged(cause != nullptr ? cause : "it cannot be read");
    }

    Path path;
    const InstallSettings& settings;
    std::unique_ptr<gzFile_s, decltype(&gzclose)> gzip{nullptr, &gzclose};
    std::unique_ptr<archive, decltype(&archive_read_free)> reader{archive_read_new(), &archive_read_free};
    std::optional<Error> feedError;
    std::array<char, kBlockBytes> inflated{};
    std::array<char, kBlockBytes> data{};
    std::uint64_t bytes = 0;    ///< Unpacked so far.
    std::uint64_t declared = 0; ///< By the entries so far.
    std::size_t entries = 0;
};

Result<ArchiveReader> ArchiveReader::open(const Path& path, const InstallSettings& settings) {
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) {
        return fail(
            "{}: {}", path.string(),
            error ? error.message()
                  : "not a file. A folder needs no installing: put it in a folder of packs, and give that to --assets");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return fail("{}: cannot read it: {}", path.string(), lowerCase(std::generic_category().message(errno)));
    }
    std::string start(2, '\0');
    file.read(start.data(), 2);

    const Utf8Locale locale;
    auto state = std::make_unique<State>(path, settings);
    archive* reader = state->reader.get();
    if (start == "PK") {
        // From the directory at the end, so that a download that stopped between two files is noticed.
        archive_read_support_format_zip_seekable(reader);
        if (archive_read_open_filename(reader, path.c_str(), kBlockBytes) != ARCHIVE_OK) {
            return state->damaged("the list of files at its end is missing");
        }
        return ArchiveReader(std::move(state));
    }
    state->gzip.reset(start == "\x1f\x8b" ? gzopen(path.c_str(), "rb") : nullptr);
    if (!state->gzip) {
        return fail("{}: not a .zip or .unitypackage file", path.string());
    }
    archive_read_support_format_tar(reader);
    if (archive_read_open(reader, state.get(), nullptr, &State::feed, nullptr) != ARCHIVE_OK) {
        return state->failure();
    }
    return ArchiveReader(std::move(state));
}

ArchiveReader::ArchiveReader(std::unique_ptr<State> state) : m_state(std::move(state)) {}
ArchiveReader::ArchiveReader(ArchiveReader&&) noexcept = default;
ArchiveReader::~ArchiveReader() = default;

bool ArchiveReader::isUnityPackage() const {
    return m_state->gzip != nullptr;
}

const Path& ArchiveReader::path() const {
    return m_state->path;
}

Result<std::optional<ArchiveReader::Entry>> ArchiveReader::next() {
    State& state = *m_state;
    const Utf8Locale locale;
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(state.reader.get(), &entry);
    if (status == ARCHIVE_EOF && !state.feedError) {
        KKE_TRY(state.inflateRest());
        return std::nullopt;
    }
    if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) || archive_entry_pathname(entry) == nullptr) {
        return state.failure();
    }
    if (archive_entry_is_encrypted(entry) != 0) {
        return fail("{}: the archive has a password; unpack it yourself into a folder of packs", path().string());
    }
    if (++state.entries > state.settings.maxEntries) {
        return fail("{}: it has more than the limit of {} entries", path().string(), state.settings.maxEntries);
    }
    // What an entry declares gives a quick refusal. What it holds is counted too, as it is unpacked.
    const auto size = static_cast<std::uint64_t>(archive_entry_size(entry));
    if (size > state.settings.maxBytes - state.declared) {
        return state.tooLarge();
    }
    state.declared += size;
    KKE_TRY(state.spend(0));
    return Entry{archive_entry_pathname(entry), kindOf(entry)};
}

Result<> ArchiveReader::read(const std::function<Result<>(std::string_view)>& take) {
    State& state = *m_state;
    while (const la_ssize_t count = archive_read_data(state.reader.get(), state.data.data(), kBlockBytes)) {
        if (count < 0) {
            return state.failure();
        }
        KKE_TRY(state.spend(state.gzip ? 0 : count));
        KKE_TRY(take({state.data.data(), static_cast<std::size_t>(count)}));
    }
    return {};
}

} // namespace kke
