#include "support/Support.h"

#include <kke/core/Text.h>

#include <vector>

namespace kke {
namespace {

TEST(Suggestion, NamesACloseWordAndOtherwiseListsTheChoices) {
    std::vector<std::string_view> known{"pos", "static", "name", "oak_tree"};
    for (const auto& [typed, meant] :
         {std::pair{"nmae", "name"}, {"Statik", "static"}, {"position", "pos"}, {"tree", "oak_tree"}}) {
        EXPECT_EQ(suggestionFor(typed, known), formatText("; did you mean '{}'?", meant));
    }
    for (const char* typed : {"rotation", "parent", ""}) {
        EXPECT_EQ(suggestionFor(typed, known), "; the choices are pos, static, name, oak_tree");
    }
    known.resize(100, "pos");
    EXPECT_EQ(suggestionFor("rotation", known), "; the nearest is 'static'");
    EXPECT_EQ(suggestionFor("rotation", {}), "");
}

} // namespace
} // namespace kke
