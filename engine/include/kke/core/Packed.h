#pragma once

namespace kke {

/// Whether this program runs from an archive that `kke pack` made. The engine's developer switches are then off, and
/// environmentValue() gives no `KKE_*` variable but `KKE_NET_PASSWORD`. Ask it before offering tools of your own.
[[nodiscard]] bool isPackedGame();

} // namespace kke
