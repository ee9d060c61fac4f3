#pragma once

// New, Open, Save and Quit, with the questions that keep work from being lost.

#include "dialogs/FileBrowser.h"
#include "dialogs/Question.h"
#include "edit/SceneStore.h"
#include "tools/Workspace.h"

namespace sandbox {

class FileFlow {
public:
    struct Hooks {
        std::function<void()> opened;          ///< The workspace has another document.
        std::function<void(std::string)> tell; ///< Good news.
        std::function<void()> quit;
    };

    /// `scenes` is the game's folder of scenes. `workspace` and `log` must outlive it.
    FileFlow(Workspace& workspace, kke::Path scenes, kke::Path autosaves, kke::Log& log, Hooks hooks);

    /// Unsaved work stays in the autosave, unless the user has given it up.
    ~FileFlow();
    FileFlow(const FileFlow&) = delete;
    FileFlow& operator=(const FileFlow&) = delete;

    /// With no question.
    [[nodiscard]] kke::Result<> load(const kke::Path& file, const kke::Path& sample = {});

    void askNew();
    void askOpen();
    void askQuit();
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

    /// Once in every tick. While the user is `busy`, a change to the file waits.
    void watch(bool busy);
    void runDialog(Gui& gui, bool enter);

    [[nodiscard]] bool hasDialog() const { return m_question || m_browser; }
    [[nodiscard]] std::string questionTitle() const { return m_question ? m_question->title : ""; }
    [[nodiscard]] const kke::Path& path() const { return m_store.path(); }
    [[nodiscard]] bool isModified() const { return m_store.isModified(m_workspace.document); }

private:
    void afterSettling(const std::function<void()>& act);
    void browse(FileBrowser::Purpose purpose, std::function<void(const kke::Path&)> chosen);
    void open(const kke::Path& file);
    void write(const kke::Path& file, const std::function<void()>& then);
    void takeOver(const kke::Result<>& result, std::string news);
    [[nodiscard]] std::string fileName() const { return path().filename().string(); }

    Workspace& m_workspace;
    kke::Path m_scenes;
    kke::Log& m_log;
    Hooks m_hooks;
    SceneStore m_store;
    std::optional<Question> m_question;
    std::optional<FileBrowser> m_browser;
    std::function<void(const kke::Path&)> m_chosen;
};

} // namespace sandbox
