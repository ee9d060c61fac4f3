#pragma once

#include <kke/script/ScriptModule.h>
#include <kke/script/detail/ScriptStore.h>

#include <memory>

namespace kke::script {

/// `store`, which must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> storeModule(ScriptStore& store);

} // namespace kke::script
