#pragma once

#include <kke/net/Network.h>
#include <kke/script/ScriptHost.h>

namespace kke::script {

/// `net`. Before each ScriptHost::beginTick, `events` must be given that tick's. All three must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> netModule(ScriptHost& host, Network& network,
                                                      const std::vector<NetEvent>& events);

} // namespace kke::script
