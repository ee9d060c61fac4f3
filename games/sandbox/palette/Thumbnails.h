#pragma once

// The palette's pictures, each made when it first comes into sight. They belong to drawing, and no tick reads them.

#include <kke/assets/AssetCatalog.h>

#include <future>
#include <map>

namespace sandbox {

class Thumbnails {
public:
    /// With `patient`, find() waits. `catalog` must outlive it.
    Thumbnails(kke::AssetCatalog& catalog, bool patient) : m_catalog(catalog), m_patient(patient) {}

    /// Null until it is ready.
    [[nodiscard]] std::shared_ptr<const kke::Image> find(const kke::AssetRequest& model);

    /// After a frame's calls of find(): starts on what they lacked, on another thread.
    void catchUp();

private:
    using Pictures = std::map<std::string, std::shared_ptr<const kke::Image>>;

    kke::AssetCatalog& m_catalog;
    bool m_patient;
    Pictures m_pictures;
    std::vector<kke::AssetRequest> m_lacking;
    std::future<Pictures> m_coming;
};

} // namespace sandbox
