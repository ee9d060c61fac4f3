#pragma once

// A document's file: opening, saving, the autosave, and changes made by other programs.

#include "edit/Document.h"

#include <kke/core/Log.h>

namespace sandbox {

class SceneStore {
public:
    /// With no `autosaveFolder` it keeps no autosave. `log` must outlive it.
    SceneStore(kke::Path autosaveFolder, kke::Log& log);

    /// Waits for an autosave that is being written.
    ~SceneStore();
    SceneStore(const SceneStore&) = delete;
    SceneStore& operator=(const SceneStore&) = delete;

    /// A file that is not there gives the scene of `sample`, or else a bare meadow, to be saved there. After an error
    /// all is as it was. Whoever calls it has given the last document's changes up, and its autosave goes.
    [[nodiscard]] kke::Result<Document> open(const kke::Path& file, const kke::Path& sample = {});

    /// Absolute.
    [[nodiscard]] const kke::Path& path() const;

    /// Whether the document holds what its file does not.
    [[nodiscard]] bool isModified(const Document& document) const;

    /// To path() or, as "save as", to another file, whose extension chooses JSON or YAML. After an error the old file
    /// is whole, path() is as it was, and the edits are in the autosave if that could be written.
    [[nodiscard]] kke::Result<> save(const Document& document, const kke::Path& file);

    /// Once a tick. It autosaves on another thread, a few seconds after an edit, and looks at the file now and then.
    void tick(const Document& document);

    /// Whether another program has changed or removed the file since it was opened, saved or last kept.
    [[nodiscard]] bool changedOutside() const;

    /// The two answers to that. A reload is a step that can be undone. After an error the document is as it was, and
    /// it counts as keepMine().
    [[nodiscard]] kke::Result<> reload(Document& document);
    void keepMine();

    /// Whether open() found an autosave of this file that was left by a run that did not end well. Until it is
    /// answered, nothing overwrites it.
    [[nodiscard]] bool hasRecovery() const;

    /// The two answers to that. Recovering is a step that can be undone.
    [[nodiscard]] kke::Result<> recover(Document& document);
    void discardRecovery();

    /// Another scene that such a run has left an autosave of: the latest, or none.
    [[nodiscard]] std::optional<kke::Path> otherRecovery() const;

    /// The user has chosen to leave without saving. With no such call, unsaved edits stay in the autosave: close()
    /// writes the last of them.
    void discardAutosave();
    void close(const Document& document);

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace sandbox
