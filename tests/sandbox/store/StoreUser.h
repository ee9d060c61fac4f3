#pragma once

#include "edit/SceneStore.h"
#include "support/Process.h"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <functional>

namespace sandbox::test {

/// One run of the editor on one file.
struct StoreUser {
    StoreUser(const kke::Path& autosaves, const kke::Path& file)
        : store(autosaves, log), document(store.open(file).value()) {}

    void place(const std::string& asset) {
        ASSERT_OK(document.add(kke::SceneObject{.asset = asset}));
        document.commit("Place");
    }
    [[nodiscard]] kke::Result<> save() { return store.save(document, store.path()); }

    void runSeconds(int seconds) {
        for (int tick = 0; tick < seconds * kke::kTicksPerSecond; ++tick) {
            store.tick(document);
        }
    }

    [[nodiscard]] std::string text() const { return document.scene().text(); }

    kke::Log log{{.print = false}};
    SceneStore store;
    Document document;
};

class SceneStoreTest : public testing::Test {
protected:
    static constexpr std::string_view kYard =
        R"({"format": "kke.scene", "version": 1, "objects": [{"asset": "well"}]})";

    /// The sorted names in a folder.
    static std::vector<std::string> namesIn(const kke::Path& parent) {
        std::vector<std::string> names;
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(parent, absent)) {
            names.push_back(entry.path().filename().string());
        }
        std::ranges::sort(names);
        return names;
    }

    /// `body` gives the child's exit status.
    static pid_t inChild(const std::function<int()>& body) {
        const pid_t child = fork();
        KKE_ASSERT(child >= 0);
        if (child == 0) {
            _exit(body());
        }
        return child;
    }

    /// -1 when a signal ended it.
    static int statusOf(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    [[nodiscard]] bool anAutosaveHolds(std::string_view words) const {
        return std::ranges::any_of(namesIn(autosaves), [&](const std::string& name) {
            return name.ends_with(".autosave") && kke::readFile(autosaves / name).value_or("").contains(words);
        });
    }

    kke::test::TempDirectory folder;
    kke::Path autosaves = folder / "autosaves";
    kke::Path file = folder.write("scenes/yard.scene.json", kYard);
};

} // namespace sandbox::test
