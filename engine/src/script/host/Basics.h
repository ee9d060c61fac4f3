#pragma once

#include "script/host/Runner.h"

namespace kke::script {

/// `kke` and `print`. `runner` must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> basicsModule(Runner& runner);

/// `store`, which must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> storeModule(ScriptStore& store);

} // namespace kke::script
