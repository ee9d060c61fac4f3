#pragma once

// One editor's copy of a scene's unsaved state. Its owner holds a lock, which the system lets go when a program dies,
// so an autosave that can be locked has been left behind.

#include <kke/core/Log.h>
#include <kke/scene/SceneFile.h>

#include <memory>
#include <vector>

namespace sandbox {

/// The start of the names of all that is kept for the scene at this absolute path.
[[nodiscard]] std::string keptNameOf(const kke::Path& scene);

class Autosave {
public:
    /// One that holds nothing yet.
    [[nodiscard]] static kke::Result<std::unique_ptr<Autosave>> claim(const kke::Path& folder, const kke::Path& scene);

    /// Those that no running editor holds, newest first: of this scene or, with an empty path, of any.
    [[nodiscard]] static std::vector<std::unique_ptr<Autosave>> leftBehind(const kke::Path& folder,
                                                                           const kke::Path& scene);

    /// Takes over the open file `lock`.
    Autosave(kke::Path file, int lock);

    /// The file stays.
    ~Autosave();
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    [[nodiscard]] kke::Result<> write(const kke::SceneFile& scene) const;
    [[nodiscard]] kke::Result<kke::SceneFile> read() const;

    /// Empty when it is damaged.
    [[nodiscard]] kke::Path scenePath() const;
    void remove() const;

private:
    kke::Path m_file;
    int m_lock;
};

} // namespace sandbox
