#include <kke/script/ScriptHost.h>

namespace kke {

Result<ScriptSources> readScripts(const Path& folder) {
    ScriptSources sources;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == ".lua") {
            auto text = readTextFile(entry->path());
            KKE_TRY(text);
            sources[entry->path().lexically_relative(folder).generic_string()] = std::move(*text);
        }
    }
    if (error) {
        return fail("{}: cannot read the scripts: {}", folder.string(), error.message());
    }
    return sources;
}

} // namespace kke
