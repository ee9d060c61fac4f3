#pragma once

#include <kke/assets/Packs.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace kke {

/// Goes once through a zip file or a Unity package, which is a gzipped tar. It keeps to the settings' limits, checks
/// the checksums, and writes nothing.
class ArchiveReader {
public:
    enum class Kind { File, Folder, Other };

    struct Entry {
        std::string name; ///< As the archive has it, and not to be trusted.
        Kind kind = Kind::File;
    };

    /// The content decides the format. `settings` must outlive the reader.
    [[nodiscard]] static Result<ArchiveReader> open(const Path& path, const InstallSettings& settings);

    ArchiveReader(ArchiveReader&&) noexcept;
    ~ArchiveReader();

    [[nodiscard]] bool isUnityPackage() const;
    [[nodiscard]] const Path& path() const;

    /// Nothing at the end.
    [[nodiscard]] Result<std::optional<Entry>> next();

    /// Hands over the entry's bytes, a block at a time.
    [[nodiscard]] Result<> read(const std::function<Result<>(std::string_view)>& take);

private:
    struct State;

    explicit ArchiveReader(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace kke
