#include "make/Readme.h"

#include <algorithm>

namespace kke::tool {
namespace {

std::string linkTo(const Path& file) {
    std::string link;
    for (const char letter : file.generic_string()) {
        const bool special = std::string_view(" %()<>#?\"").contains(letter);
        link += special ? formatText("%{:02X}", static_cast<int>(letter)) : std::string(1, letter);
    }
    return link;
}

} // namespace

std::string mendLinks(std::string_view page, const Path& from, const Path& to) {
    std::string mended;
    for (std::size_t middle = page.find("](../"); middle != std::string_view::npos; middle = page.find("](../")) {
        const std::size_t start = page.rfind('[', middle);
        const std::size_t end = page.find(')', middle);
        if (start == std::string_view::npos || end == std::string_view::npos) {
            break;
        }
        const std::string_view link = page.substr(middle + 2, end - middle - 2);
        const std::size_t anchor = std::min(link.find('#'), link.size());
        const Path file = (from / link.substr(0, anchor)).lexically_normal();
        if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
            mended += formatText("{}]({}{})", page.substr(0, middle), linkTo(file.lexically_relative(to)),
                                 link.substr(anchor));
        } else if (start > 0 && page[start - 1] == '!') {
            mended += page.substr(0, start - 1);
        } else {
            mended += page.substr(0, start);
            mended += page.substr(start + 1, middle - start - 1);
        }
        page.remove_prefix(end + 1);
    }
    return mended.append(page);
}

} // namespace kke::tool
