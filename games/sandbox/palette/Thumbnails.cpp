#include "palette/Thumbnails.h"

#include "palette/Portrait.h"

#include <ranges>

namespace sandbox {
namespace {

constexpr int kThumbnailPixels = 112;
constexpr int kThumbnailsAtOnce = 6; ///< Few, so that scrolling on is soon answered.

std::string keyOf(const kke::AssetRequest& model) {
    return (model.packs.empty() ? "" : model.packs.front()) + '/' + model.name;
}

std::shared_ptr<const kke::Image> thumbnailOf(kke::AssetCatalog& catalog, const kke::AssetRequest& model) {
    return std::make_shared<const kke::Image>(portraitOf(*catalog.load(model).model, kThumbnailPixels));
}

} // namespace

std::shared_ptr<const kke::Image> Thumbnails::find(const kke::AssetRequest& model) {
    if (const auto known = m_pictures.find(keyOf(model)); known != m_pictures.end()) {
        return known->second;
    }
    if (m_patient) {
        return m_pictures[keyOf(model)] = thumbnailOf(m_catalog, model);
    }
    m_lacking.push_back(model);
    return nullptr;
}

void Thumbnails::catchUp() {
    std::vector<kke::AssetRequest> lacking = std::exchange(m_lacking, {});
    if (m_coming.valid() && m_coming.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        m_pictures.merge(m_coming.get());
    }
    std::erase_if(lacking, [&](const kke::AssetRequest& model) { return m_pictures.contains(keyOf(model)); });
    if (!m_coming.valid() && !lacking.empty()) {
        m_coming = std::async(std::launch::async, [&catalog = m_catalog, lacking = std::move(lacking)] {
            Pictures made;
            for (const kke::AssetRequest& model : lacking | std::views::take(kThumbnailsAtOnce)) {
                made[keyOf(model)] = thumbnailOf(catalog, model);
            }
            return made;
        });
    }
}

} // namespace sandbox
