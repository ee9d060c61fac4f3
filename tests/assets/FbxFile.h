#pragma once

#include <kke/core/Math.h>
#include <kke/core/Text.h>

#include <string>
#include <vector>

namespace kke::test {

/// A small text FBX file, laid out as Autodesk's exporter does it: one upright triangle for each material.
struct FbxFile {
    struct Surface {
        std::string material = "lambert1";
        std::string picture;
        Vec3 color{0.5f};
        float opacity = 1;
    };

    std::vector<Surface> surfaces{Surface()};
    float side = 200; ///< In the file's units.
    float centimetresPerUnit = 1;
    bool uvs = true;
    bool skinned = false;

    [[nodiscard]] std::string text() const {
        std::string objects;
        std::string links;
        for (std::size_t i = 0; i < surfaces.size(); ++i) {
            const std::size_t id = 100 * (i + 1);
            addMesh(id, objects, links);
            addSurface(id, surfaces[i], objects, links);
            if (skinned) {
                addSkin(id, objects, links);
            }
        }
        return formatText(
            "; FBX 7.4.0 project file\nFBXHeaderExtension:  {{\nFBXHeaderVersion: 1003\nFBXVersion: 7400\n"
            "Creator: \"Tests {{\"\n}}\nGlobalSettings:  {{\nVersion: 1000\nProperties70:  {{\n"
            "P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",{}\n}}\n}}\n"
            "; Objects }}\nObjects:  {{\n{}}}\nConnections:  {{\n{}}}",
            centimetresPerUnit, objects, links);
    }

private:
    void addMesh(std::size_t id, std::string& objects, std::string& links) const {
        const char* mapping = "MappingInformationType: \"ByPolygonVertex\"\nReferenceInformationType: \"Direct\"\n";
        const auto layer = [](const char* type) {
            return formatText("LayerElement:  {{\nType: \"LayerElement{}\"\nTypedIndex: 0\n}}\n", type);
        };
        objects +=
            formatText("Model: {0}, \"Model::Part{0}\", \"Mesh\" {{\nVersion: 232\n}}\nGeometry: {1}, \"Geometry::\", "
                       "\"Mesh\" {{\n"
                       "Vertices: *9 {{\na: 0,0,0,{2},0,0,0,{2},0\n}}\nPolygonVertexIndex: *3 {{\na: 0,1,-3\n}}\n"
                       "LayerElementUV: 0 {{\n{3}UV: *6 {{\na: 0,0,1,0,0,1\n}}\n}}\n"
                       "LayerElementColor: 0 {{\n{3}Colors: *12 {{\na: 1,0,0,1,1,0,0,1,1,0,0,1\n}}\n}}\n"
                       "LayerElementMaterial: 0 {{\nMappingInformationType: \"AllSame\"\n"
                       "ReferenceInformationType: \"IndexToDirect\"\nMaterials: *1 {{\na: 0\n}}\n}}\nLayer: 0 "
                       "{{\n{4}{5}{6}}}\n}}\n",
                       id, id + 1, side, mapping, layer("Material"), layer("Color"), uvs ? layer("UV") : "");
        links += formatText("C: \"OO\",{0},0\nC: \"OO\",{1},{0}\n", id, id + 1);
    }

    static void addSurface(std::size_t id, const Surface& surface, std::string& objects, std::string& links) {
        objects +=
            formatText("Material: {}, \"Material::{}\", \"\" {{\nShadingModel: \"lambert\"\nProperties70:  {{\n"
                       "P: \"DiffuseColor\", \"Color\", \"\", \"A\",{},{},{}\n"
                       "P: \"Opacity\", \"double\", \"Number\", \"\",{}\n}}\n}}\n",
                       id + 2, surface.material, surface.color.r, surface.color.g, surface.color.b, surface.opacity);
        links += formatText("C: \"OO\",{},{}\n", id + 2, id);
        if (!surface.picture.empty()) {
            objects += formatText("Texture: {0}, \"Texture::file1\", \"\" {{\nFileName: \"{1}\"\n"
                                  "RelativeFilename: \"{1}\"\n}}\n",
                                  id + 3, surface.picture);
            links += formatText("C: \"OP\",{},{}, \"DiffuseColor\"\n", id + 3, id + 2);
        }
    }

    static void addSkin(std::size_t id, std::string& objects, std::string& links) {
        objects += formatText("Model: {0}, \"Model::Bone{0}\", \"LimbNode\" {{\nVersion: 232\n}}\n"
                              "Deformer: {1}, \"Deformer::\", \"Skin\" {{\nVersion: 101\n}}\n"
                              "Deformer: {2}, \"SubDeformer::\", \"Cluster\" {{\nIndexes: *3 {{\na: 0,1,2\n}}\n"
                              "Weights: *3 {{\na: 1,1,1\n}}\nTransform: {3}TransformLink: {3}}}\n",
                              id + 4, id + 5, id + 6, "*16 {\na: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1\n}\n");
        links += formatText("C: \"OO\",{0},0\nC: \"OO\",{1},{3}\nC: \"OO\",{2},{1}\nC: \"OO\",{0},{2}\n", id + 4,
                            id + 5, id + 6, id + 1);
    }
};

} // namespace kke::test
