#include "dialogs/FileFlow.h"

#include <utility>

namespace sandbox {

FileFlow::FileFlow(Workspace& workspace, kke::Path scenes, kke::Path autosaves, kke::Log& log, Hooks hooks)
    : m_workspace(workspace),
      m_scenes(std::move(scenes)),
      m_log(log),
      m_hooks(std::move(hooks)),
      m_store(std::move(autosaves), log) {}

FileFlow::~FileFlow() {
    m_workspace.document.cancel();
    m_store.close(m_workspace.document);
}

kke::Result<> FileFlow::load(const kke::Path& file, const kke::Path& sample) {
    auto document = m_store.open(file, sample);
    KKE_TRY(document);
    m_workspace.document = std::move(*document);
    m_workspace.selection.clear();
    m_workspace.stage.clear();
    m_workspace.stage.follow(m_workspace.document);
    m_hooks.opened();
    if (m_store.hasRecovery()) {
        m_question = {
            "Recover your work?",
            kke::formatText("The editor last stopped with changes to {} that were not saved.", fileName()),
            {{"Recover", [this] { takeOver(m_store.recover(m_workspace.document), "Recovered. Save to keep it."); }},
             {"Discard", [this] { m_store.discardRecovery(); }}},
            false};
    } else if (const std::optional<kke::Path> other = m_store.otherRecovery()) {
        const std::string news = "Unsaved work on another scene can be recovered: --scene " + other->string();
        m_log.info("{}", news);
        m_hooks.tell(news);
    }
    return {};
}

void FileFlow::open(const kke::Path& file) {
    if (const kke::Result<> loaded = load(file); !loaded) {
        m_log.info("{}", loaded.error().message);
        m_question = {"It could not be opened", loaded.error().message, {{"OK"}}};
    }
}

void FileFlow::takeOver(const kke::Result<>& result, std::string news) {
    std::erase_if(m_workspace.selection, [&](ItemId id) { return !m_workspace.document.find(id); });
    if (result) {
        m_hooks.tell(std::move(news));
    } else {
        m_log.info("{}", result.error().message);
        m_question = {"It could not be read", result.error().message + "\nThe scene here is as it was.", {{"OK"}}};
    }
}

void FileFlow::afterSettling(const std::function<void()>& act) {
    if (!isModified()) {
        act();
        return;
    }
    m_question = {"Save your changes?",
                  kke::formatText("{} has changes that are not saved.", fileName()),
                  {{"Save", [this, act] { save(act); }}, {"Don't save", act}, {"Cancel"}}};
}

void FileFlow::askNew() {
    afterSettling([this] {
        kke::Path file = m_scenes / "sandbox.scene.json";
        for (int number = 2; kke::DataFile::find(file); ++number) {
            file = m_scenes / kke::formatText("sandbox_{}.scene.json", number);
        }
        open(file);
    });
}

void FileFlow::askOpen() {
    browse(FileBrowser::Purpose::Open, [this](const kke::Path& file) { afterSettling([this, file] { open(file); }); });
}

void FileFlow::askQuit() {
    if (m_store.hasRecovery()) { // It is offered again next time.
        m_hooks.quit();
        return;
    }
    m_browser.reset();
    afterSettling([this] {
        m_store.discardAutosave();
        m_hooks.quit();
    });
}

void FileFlow::save(const std::function<void()>& then) {
    write(path(), then);
}

void FileFlow::saveAs(const std::function<void()>& then) {
    browse(FileBrowser::Purpose::Save, [this, then](const kke::Path& file) {
        if (std::error_code ignored;
            !std::filesystem::exists(file, ignored) || std::filesystem::equivalent(file, path(), ignored)) {
            write(file, then);
            return;
        }
        m_question = {"Replace the file?",
                      kke::formatText("There is a {} already.", file.filename().string()),
                      {{"Replace", [this, file, then] { write(file, then); }}, {"Cancel"}}};
    });
}

void FileFlow::write(const kke::Path& file, const std::function<void()>& then) {
    if (const kke::Result<> saved = m_store.save(m_workspace.document, file); !saved) {
        m_log.info("{}", saved.error().message);
        m_question = {"It could not be saved",
                      saved.error().message + "\nYour changes are still here, and the file is as it was.",
                      {{"Save elsewhere", [this, then] { saveAs(then); }}, {"Cancel"}}};
        return;
    }
    m_log.info("Saved {}", path().string());
    m_hooks.tell("Saved " + path().string());
    if (then) {
        then();
    }
}

void FileFlow::browse(FileBrowser::Purpose purpose, std::function<void(const kke::Path&)> chosen) {
    m_browser.emplace(purpose, path(), m_scenes);
    m_chosen = std::move(chosen);
}

void FileFlow::watch(bool busy) {
    m_store.tick(m_workspace.document);
    if (busy || hasDialog() || !m_store.changedOutside()) {
        return;
    }
    const auto reload = [this] {
        takeOver(m_store.reload(m_workspace.document), fileName() + " was changed by another program, and reloaded.");
    };
    if (!isModified()) {
        reload();
        return;
    }
    m_question = {"The file has changed",
                  kke::formatText("Another program has changed {}, and you have changes of your own. If you take the "
                                  "file's, Undo brings yours back.",
                                  fileName()),
                  {{"Take the file's", reload}, {"Keep mine", [this] { m_store.keepMine(); }}}};
}

void FileFlow::runDialog(Gui& gui, bool enter) {
    // An answer may ask the next question, so each is put away first.
    if (m_question) {
        if (const Question::Answer* answer = m_question->run(gui, enter)) {
            const std::function<void()> act = answer->act;
            m_question.reset();
            if (act) {
                act();
            }
        }
    } else if (const std::optional<kke::Path> file = m_browser ? m_browser->run(gui, enter) : std::nullopt) {
        m_browser.reset();
        if (!file->empty()) {
            std::exchange(m_chosen, {})(*file);
        }
    }
}

} // namespace sandbox
