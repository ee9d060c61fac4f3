#pragma once

#include "gui/Form.h"
#include "tools/Workspace.h"

namespace sandbox {

/// Every value of the selection or of the scene, as fields. A drag or a typed value is one step of the history.
class Inspector {
public:
    /// `catalog` and `log` must outlive it.
    Inspector(const kke::AssetCatalog& catalog, kke::Log& log) : m_catalog(catalog), m_log(log) {}

    /// True when the user asks to see the selection.
    [[nodiscard]] bool run(Gui& gui, Rect rect, Workspace& workspace);

    /// Puts the caret in the selected object's name.
    void startNaming(Gui& gui, const Workspace& workspace);

private:
    const kke::AssetCatalog& m_catalog;
    kke::Log& m_log;
    bool m_showsScene = false; ///< Though something is selected.
    ItemId m_shownFirst;
    FormMemory m_itemForm;
    FormMemory m_sceneForm;
    std::string m_openStep; ///< Its label.
};

/// Shows the first selected item. What is changed there is changed in each of its kind; a position moves them all.
void runItemForm(Form& form, Workspace& workspace, const kke::AssetCatalog& catalog);

void runSceneForm(Form& form, Workspace& workspace, kke::Log& log);

} // namespace sandbox
