#pragma once

#include <kke/script/detail/Runner.h>

namespace kke::script {

/// `kke` and `print`. `runner` must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> basicsModule(Runner& runner);

} // namespace kke::script
