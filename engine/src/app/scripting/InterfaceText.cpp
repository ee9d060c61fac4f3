#include "app/scripting/InterfaceText.h"

namespace kke {
namespace {

void collect(const UiElement& element, std::vector<std::string>& words) {
    if (element.visible) {
        words.insert(words.end(), {element.text, element.detail});
        for (const UiElement& child : element.children) {
            collect(child, words);
        }
    }
}

} // namespace

std::vector<std::string> textOnScreen(const ScriptInterface& interface) {
    std::vector<std::string> words;
    for (const UiDocument& document : interface.documents) {
        if (document.visible) {
            words.push_back(document.title);
            collect(document.body, words);
        }
    }
    if (interface.banner) {
        words.insert(words.end(), {interface.banner->text, interface.banner->detail});
    }
    for (const UiMessage& toast : interface.toasts) {
        words.insert(words.end(), {toast.text, toast.detail});
    }
    for (const UiPrompt& prompt : interface.prompts) {
        words.push_back(prompt.label);
    }
    std::erase(words, "");
    return words;
}

} // namespace kke
