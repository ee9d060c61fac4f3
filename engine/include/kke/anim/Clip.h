#pragma once

// Movement over time, for a skeleton's bones. An Animator plays and fades clips; this samples one.
//
//     Pose pose = model.skeleton.restPose();
//     sampleClip(model.clips[0], 0.5f, pose);

#include <kke/anim/Skeleton.h>

#include <span>
#include <string>
#include <vector>

namespace kke {

/// Keyframes with straight lines between them. Importers resample steps and splines into these.
template <class T>
struct Keyframes {
    std::vector<float> times; ///< s, rising. Empty leaves the bone as it was.
    std::vector<T> values;
};

struct BoneTrack {
    int bone = 0;
    Keyframes<Vec3> position;
    Keyframes<Quat> rotation;
    Keyframes<Vec3> scale;
};

struct Clip {
    std::string name;
    float seconds = 0;
    float groundSpeed = 0; ///< m/s, in model space, at which a gait's feet do not slide; 0 when unknown or still.
    std::vector<BoneTrack> tracks;
};

/// Overwrites the bones that the clip moves with their values at `time`, which is clamped to the clip.
void sampleClip(const Clip& clip, float time, std::span<Transform> pose);

} // namespace kke
