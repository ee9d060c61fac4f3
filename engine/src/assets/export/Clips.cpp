#include "assets/export/Sections.h"

#include <vector>

namespace kke::gltf {
namespace {

Vec3 stored(Vec3 vector) {
    return vector;
}

Vec4 stored(Quat rotation) {
    const Quat unit = glm::normalize(rotation);
    return {unit.x, unit.y, unit.z, unit.w};
}

class Channels {
public:
    Channels(GlbBuilder& file, const Model& model, const Clip& clip)
        : m_file(file), m_clip(clip), m_first(model.skeleton.restPose()), m_last(m_first) {
        sampleClip(clip, 0, m_first);
        sampleClip(clip, clip.seconds, m_last);
    }

    /// A glTF clip is as long as its keys, so each channel runs from 0 exactly to the clip's end.
    template <class T>
    void add(int bone, std::string_view path, T Transform::* field, const Keyframes<T>& keys) {
        std::vector<float> times{0};
        std::vector values{stored(m_first[bone].*field)};
        for (std::size_t i = 0; i < keys.times.size(); ++i) {
            if (keys.times[i] > times.back() && keys.times[i] < m_clip.seconds) {
                times.push_back(keys.times[i]);
                values.push_back(stored(keys.values[i]));
            }
        }
        if (m_clip.seconds > 0) {
            times.push_back(m_clip.seconds);
            values.push_back(stored(m_last[bone].*field));
        }
        const Value start = 0;
        const Value end = times.back();
        m_channels.push(
            objectOf({{"sampler", m_samplers.items().size()}, {"target", objectOf({{"node", bone}, {"path", path}})}}));
        m_samplers.push(objectOf(
            {{"input",
              m_file.addAccessor(times, {.type = "SCALAR", .min = listOf({&start, 1}), .max = listOf({&end, 1})})},
             {"output", m_file.addAccessor(values, {values[0].length() == 4 ? "VEC4" : "VEC3"})}}));
    }

    void finish() {
        if (m_channels.items().empty()) { // The format allows no clip without one.
            add(0, "translation", &Transform::position, {});
        }
        Value entry = objectOf({{"name", m_clip.name}, {"channels", m_channels}, {"samplers", m_samplers}});
        if (m_clip.groundSpeed > 0) {
            entry.set("extras", objectOf({{"groundSpeed", m_clip.groundSpeed}}));
        }
        m_file.add("animations", std::move(entry));
    }

private:
    GlbBuilder& m_file;
    const Clip& m_clip;
    Pose m_first;
    Pose m_last;
    Value m_channels = Value::list();
    Value m_samplers = Value::list();
};

} // namespace

void addClip(GlbBuilder& file, const Model& model, const Clip& clip) {
    Channels channels(file, model, clip);
    for (const BoneTrack& track : clip.tracks) {
        if (!track.position.times.empty()) {
            channels.add(track.bone, "translation", &Transform::position, track.position);
        }
        if (!track.rotation.times.empty()) {
            channels.add(track.bone, "rotation", &Transform::rotation, track.rotation);
        }
        if (!track.scale.times.empty()) {
            channels.add(track.bone, "scale", &Transform::scale, track.scale);
        }
    }
    channels.finish();
}

} // namespace kke::gltf
