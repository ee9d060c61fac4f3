#include "edit/SceneStore.h"

#include "edit/Autosave.h"
#include "edit/WatchedFile.h"

#include <kke/core/StateHash.h>

#include <chrono>
#include <future>
#include <utility>

namespace sandbox {
namespace {

constexpr int kTicksToAutosave = 3 * kke::kTicksPerSecond;
constexpr int kTicksBetweenLooks = kke::kTicksPerSecond / 2;

kke::Path madeAbsolute(const kke::Path& file) {
    std::error_code error;
    const kke::Path absolute = std::filesystem::absolute(file, error);
    return (error ? file : absolute).lexically_normal();
}

kke::Syntax syntaxByExtension(const kke::Path& file) {
    const std::string extension = kke::lowerCase(file.extension().string());
    return extension == ".yaml" || extension == ".yml" ? kke::Syntax::Yaml : kke::Syntax::Json;
}

kke::SceneFile newMeadow() {
    return {.spawn = {.position = {0, 0, 8}, .yaw = 180, .facing = kke::Vec2(0, -1)},
            .ground = {.size = {60, 60}, .color = {0.16f, 0.3f, 0.06f}},
            .mood = "clear_day"};
}

/// A scene, and the bytes that it was read from.
struct SceneOnDisk {
    kke::SceneFile scene;
    std::optional<std::string> bytes;
};

kke::Result<SceneOnDisk> readScene(const kke::Path& file, kke::Log& log) {
    // Read first: a change in between is then noticed, and not missed.
    std::optional<std::string> bytes = bytesOf(file);
    auto scene = kke::readTextFile(file)
                     .and_then([&](const std::string& text) { return kke::DataFile::parse(text, file); })
                     .and_then([&](const kke::DataFile& data) { return kke::SceneFile::read(data, log); });
    KKE_TRY(scene);
    return SceneOnDisk{std::move(*scene), std::move(bytes)};
}

std::size_t commentMarksIn(std::string_view text) {
    std::size_t count = 0;
    for (const std::string_view mark : {"#", "//", "/*"}) {
        for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
            ++count;
        }
    }
    return count;
}

/// Marks inside strings are still there once it has been read and written.
bool hasComments(std::string_view text) {
    const std::size_t marks = commentMarksIn(text);
    if (marks == 0) {
        return false;
    }
    const auto data = kke::DataFile::parse(text, {});
    return !data || commentMarksIn(data->text()) < marks;
}

} // namespace

struct SceneStore::State {
    kke::Path folder;
    kke::Log& log;

    WatchedFile file;
    kke::Syntax syntax = kke::Syntax::Json;
    int ticksToLook = kTicksBetweenLooks;

    /// Those of the document when it was what the file holds.
    std::optional<std::uint64_t> savedState;
    std::optional<std::uint64_t> savedRevision;

    std::unique_ptr<Autosave> recovery;
    std::unique_ptr<Autosave> autosave; ///< The other thread's while `writing` is valid.
    std::optional<std::uint64_t> autosavedRevision;
    int ticksBehind = 0;
    bool abandoned = false; ///< The next revision that it sees needs no autosave.
    std::string lastComplaint;
    std::future<kke::Result<>> writing; ///< Last, so that it is waited for before the rest goes.

    void matches(const Document& document) {
        savedState = document.hasOpenStep() ? std::nullopt : std::optional(document.state());
        savedRevision = document.revision();
        dropAutosave();
    }

    [[nodiscard]] bool isBehind(const Document& document) {
        if (std::exchange(abandoned, false)) {
            autosavedRevision = document.revision();
        }
        return autosavedRevision != document.revision();
    }

    void complainOnce(const kke::Result<>& written) {
        const std::string complaint = written ? "" : written.error().message;
        if (!written) {
            autosavedRevision.reset();
        }
        if (std::exchange(lastComplaint, complaint) != complaint && !written) {
            log.warn("The autosave failed: {}", complaint);
        }
    }

    void finishWriting() {
        if (writing.valid()) {
            complainOnce(writing.get());
        }
    }

    void startWriting(const Document& document) {
        finishWriting();
        if (folder.empty() || file.path().empty()) {
            return;
        }
        autosavedRevision = document.revision();
        ticksBehind = 0;
        writing = std::async(std::launch::async, [this, all = document.snapshot(), path = file.path(), as = syntax] {
            kke::SceneFile scene = all.scene();
            scene.path = path;
            scene.syntax = as;
            return write(scene);
        });
    }

    kke::Result<> write(const kke::SceneFile& scene) {
        if (!autosave) {
            auto claimed = Autosave::claim(folder, scene.path);
            KKE_TRY(claimed);
            autosave = std::move(*claimed);
        }
        return autosave->write(scene);
    }

    void dropAutosave() {
        finishWriting();
        if (const auto dropped = std::exchange(autosave, nullptr)) {
            dropped->remove();
        }
        autosavedRevision.reset();
        abandoned = false;
        ticksBehind = 0;
    }

    void findRecovery(const kke::SceneFile& scene) {
        recovery = nullptr;
        if (folder.empty()) {
            return;
        }
        for (auto& left : Autosave::leftBehind(folder, file.path())) {
            const auto kept = left->read();
            if (!kept) {
                log.warn("{}", kept.error().message);
            } else if (kept->text() == scene.text()) {
                left->remove();
            } else if (!recovery) {
                recovery = std::move(left);
            }
        }
    }

    /// Copies a file that is about to be overwritten, if it holds what the editor has never held.
    void keepWhatWouldBeLost(const kke::Path& target) {
        const std::optional<std::string> old = bytesOf(target);
        if (!old) {
            return;
        }
        file.look();
        const bool unseen = target == file.path() && file.differs();
        if (!unseen && !hasComments(*old)) {
            return;
        }
        const std::string_view lost = unseen ? "another program's changes" : "its comments";
        kke::StateHash hash;
        hash.addText(*old);
        const kke::Path copy =
            folder / kke::formatText("{}-before-{}{}", keptNameOf(target), hash.text(), target.extension().string());
        if (folder.empty()) {
            log.warn("{}: saving drops {}", target.string(), lost);
        } else if (const auto kept = bytesOf(copy) == old ? kke::Result<>() : kke::writeFile(copy, *old)) {
            log.warn("{}: saving drops {}; the old file is kept as {}", target.string(), lost, copy.string());
        } else {
            log.warn("{}: saving drops {}, and no copy is kept: {}", target.string(), lost, kept.error().message);
        }
    }
};

SceneStore::SceneStore(kke::Path autosaveFolder, kke::Log& log)
    : m_state(std::make_unique<State>(std::move(autosaveFolder), log)) {}

SceneStore::~SceneStore() = default;

kke::Result<Document> SceneStore::open(const kke::Path& file, const kke::Path& sample) {
    State& state = *m_state;
    const kke::Path path = madeAbsolute(kke::DataFile::find(file).value_or(file));
    std::error_code error;
    const bool isNew = !std::filesystem::exists(path, error) && !error;
    auto read = isNew && sample.empty() ? SceneOnDisk{newMeadow()} : readScene(isNew ? sample : path, state.log);
    KKE_TRY(read);
    if (isNew) {
        read->scene.path = path;
        read->scene.syntax = syntaxByExtension(path);
        read->bytes.reset();
    }
    state.dropAutosave();
    state.file = {path, std::move(read->bytes)};
    state.syntax = read->scene.syntax;
    state.findRecovery(read->scene);
    Document document(std::move(read->scene));
    state.matches(document);
    return document;
}

const kke::Path& SceneStore::path() const {
    return m_state->file.path();
}

bool SceneStore::isModified(const Document& document) const {
    return document.revision() != m_state->savedRevision &&
           (document.hasOpenStep() || document.state() != m_state->savedState);
}

kke::Result<> SceneStore::save(const Document& document, const kke::Path& file) {
    State& state = *m_state;
    kke::SceneFile scene = document.scene();
    scene.path = madeAbsolute(file);
    scene.syntax = scene.path == path() ? state.syntax : syntaxByExtension(scene.path);
    state.keepWhatWouldBeLost(scene.path);
    if (auto saved = scene.save(scene.path); !saved) {
        state.startWriting(document);
        state.finishWriting();
        return saved;
    }
    state.matches(document);
    if (scene.path != path()) {
        state.recovery = nullptr;
    }
    state.file = {scene.path, scene.text()};
    state.syntax = scene.syntax;
    return {};
}

void SceneStore::tick(const Document& document) {
    State& state = *m_state;
    if (--state.ticksToLook <= 0) {
        state.ticksToLook = kTicksBetweenLooks;
        state.file.look();
    }
    if (state.writing.valid() && state.writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return;
    }
    state.finishWriting();
    if (!isModified(document)) {
        state.dropAutosave();
    } else if (state.isBehind(document) && ++state.ticksBehind >= kTicksToAutosave) {
        state.startWriting(document);
    }
}

bool SceneStore::changedOutside() const {
    return m_state->file.differs();
}

kke::Result<> SceneStore::reload(Document& document) {
    auto read = readScene(path(), m_state->log);
    if (!read) {
        keepMine();
        return std::unexpected(read.error());
    }
    m_state->file = {path(), std::move(read->bytes)};
    m_state->syntax = read->scene.syntax;
    document.cancel();
    document.replace(std::move(read->scene));
    document.commit("Reload the file");
    m_state->matches(document);
    return {};
}

void SceneStore::keepMine() {
    m_state->file = {path(), bytesOf(path())};
    m_state->savedState.reset();
    m_state->savedRevision.reset();
}

bool SceneStore::hasRecovery() const {
    return m_state->recovery != nullptr;
}

kke::Result<> SceneStore::recover(Document& document) {
    State& state = *m_state;
    std::unique_ptr<Autosave> recovery = std::exchange(state.recovery, nullptr);
    auto scene = recovery ? recovery->read() : kke::fail("{}: it has no autosave to recover", path().string());
    KKE_TRY(scene);
    scene->path = path();
    document.cancel();
    document.replace(std::move(*scene));
    document.commit("Recover the autosave");
    state.dropAutosave();
    state.autosave = std::move(recovery);
    state.autosavedRevision = document.revision();
    return {};
}

void SceneStore::discardRecovery() {
    if (const auto recovery = std::exchange(m_state->recovery, nullptr)) {
        recovery->remove();
    }
}

std::optional<kke::Path> SceneStore::otherRecovery() const {
    for (const auto& left : Autosave::leftBehind(m_state->folder, {})) {
        if (kke::Path scene = left->scenePath(); !scene.empty() && keptNameOf(scene) != keptNameOf(path())) {
            return scene;
        }
    }
    return std::nullopt;
}

void SceneStore::discardAutosave() {
    m_state->dropAutosave();
    m_state->abandoned = true;
}

void SceneStore::close(const Document& document) {
    State& state = *m_state;
    state.finishWriting();
    if (!isModified(document)) {
        state.dropAutosave();
    } else if (state.isBehind(document)) {
        state.startWriting(document);
        state.finishWriting();
    }
}

} // namespace sandbox
