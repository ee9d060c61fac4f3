#include "ScratchFolder.h"

#include "Interruption.h"

#include <cerrno>
#include <cstdlib>

namespace kke::tool {

Result<ScratchFolder> ScratchFolder::make(const Path& parent, std::string_view prefix) {
    catchInterruptions();
    std::error_code ignored;
    std::filesystem::create_directories(parent, ignored);
    std::string name = (parent / prefix).string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        return fail("{}: cannot write there: {}", parent.string(), lowerCase(std::generic_category().message(errno)));
    }
    return ScratchFolder(name);
}

ScratchFolder::~ScratchFolder() {
    if (std::error_code ignored; !m_path.empty()) {
        std::filesystem::remove_all(m_path, ignored);
    }
}

} // namespace kke::tool
