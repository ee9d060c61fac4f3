// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/camera/Camera.h>
#include <kke/camera/CameraFollower.h>
#include <kke/camera/CameraMode.h>
#include <kke/camera/CameraPath.h>
#include <kke/camera/CameraRig.h>
#include <kke/camera/CameraRigSettings.h>
#include <kke/camera/Shake.h>

namespace kke::released {

// Camera.h
static_assert(kIs<Vec3, decltype(Camera::position)>);
static_assert(kIs<Vec3, decltype(Camera::target)>);
static_assert(kIs<float, decltype(Camera::fieldOfView)>);
static_assert(kIs<float, decltype(Camera::nearPlane)>);
static_assert(kIs<float, decltype(Camera::farPlane)>);
static_assert(kIs<float, decltype(Camera::roll)>);
static_assert(inOrder({offsetof(Camera, position), offsetof(Camera, target), offsetof(Camera, fieldOfView),
                       offsetof(Camera, nearPlane), offsetof(Camera, farPlane), offsetof(Camera, roll)}));
static_assert(kTakes<Camera, Vec3, Vec3, float, float, float, float>);
static_assert(kIs<Vec3, decltype(a<const Camera&>().forward())>);
static_assert(kIs<Mat4, decltype(a<const Camera&>().viewMatrix())>);
static_assert(kIs<Mat4, decltype(a<const Camera&>().projectionMatrix(a<float>()))>);
static_assert(kIs<std::optional<Vec2>, decltype(a<const Camera&>().project(a<Vec3>(), a<Vec2>()))>);

// CameraFollower.h
static_assert(kIs<Vec3, decltype(CameraFrame::target)>);
static_assert(kIs<float, decltype(CameraFrame::seconds)>);
static_assert(kIs<float, decltype(CameraFrame::fraction)>);
static_assert(kIs<Vec2, decltype(CameraFrame::pendingMouse)>);
static_assert(kIs<float, decltype(CameraFrame::crouch)>);
static_assert(kIs<float, decltype(CameraFrame::shake)>);
static_assert(inOrder({offsetof(CameraFrame, target), offsetof(CameraFrame, seconds), offsetof(CameraFrame, fraction),
                       offsetof(CameraFrame, pendingMouse), offsetof(CameraFrame, crouch),
                       offsetof(CameraFrame, shake)}));
static_assert(kTakes<CameraFrame, Vec3, float, float, Vec2, float, float>);

static_assert(kIs<CameraFollower, decltype(CameraFollower())>);
static_assert(kIs<CameraFollower, decltype(CameraFollower(a<CameraFollower&&>()))>);
static_assert(kIs<CameraFollower&, decltype(a<CameraFollower&>().operator=(a<CameraFollower&&>()))>);
static_assert(kIs<Camera, decltype(a<CameraFollower&>().follow(a<const CameraRig&>(), a<const CameraFrame&>()))>);
static_assert(kIs<Camera, decltype(a<CameraFollower&>().follow(a<const CameraRig&>(), a<const CameraFrame&>(),
                                                               a<const SphereCaster&>()))>);
static_assert(kIs<Camera, decltype(a<CameraFollower&>().follow(a<const CameraRig&>(), a<const CameraFrame&>(),
                                                               a<const RayCaster&>()))>);
static_assert(kIs<void, decltype(a<CameraFollower&>().reset())>);

// CameraMode.h
static_assert(countsUp({CameraMode::First, CameraMode::Third, CameraMode::Orbit, CameraMode::Cinematic,
                        CameraMode::TopDown, CameraMode::Isometric, CameraMode::Side, CameraMode::Fixed}));
static_assert(kExists<decltype(kCameraModeNames)>);
static_assert(kIs<std::string_view, decltype(cameraModeName(a<CameraMode>()))>);
static_assert(kIs<Result<CameraMode>, decltype(cameraModeFromName(a<std::string_view>()))>);
static_assert(kIs<bool, decltype(isSteered(a<CameraMode>()))>);

// CameraPath.h
static_assert(kIs<Vec3, decltype(CameraKey::position)>);
static_assert(kIs<Vec3, decltype(CameraKey::target)>);
static_assert(kIs<float, decltype(CameraKey::time)>);
static_assert(inOrder({offsetof(CameraKey, position), offsetof(CameraKey, target), offsetof(CameraKey, time)}));
static_assert(kTakes<CameraKey, Vec3, Vec3, float>);

static_assert(kIs<Result<CameraPath>, decltype(CameraPath::create(a<std::vector<CameraKey>>()))>);
static_assert(kIs<Result<CameraPath>, decltype(CameraPath::create(a<std::vector<CameraKey>>(), a<bool>()))>);
static_assert(kIs<Camera, decltype(a<const CameraPath&>().at(a<double>()))>);
static_assert(kIs<float, decltype(a<const CameraPath&>().duration())>);
static_assert(kIs<bool, decltype(a<const CameraPath&>().loops())>);
static_assert(kIs<void, decltype(a<const CameraPath&>().hashState(a<StateHash&>()))>);

// CameraRig.h
static_assert(kIs<Vec2, decltype(LookInput::mouse)>);
static_assert(kIs<Vec2, decltype(LookInput::stick)>);
static_assert(kIs<float, decltype(LookInput::zoom)>);
static_assert(kIs<float, decltype(LookInput::wheel)>);
static_assert(inOrder({offsetof(LookInput, mouse), offsetof(LookInput, stick), offsetof(LookInput, zoom),
                       offsetof(LookInput, wheel)}));
static_assert(kTakes<LookInput, Vec2, Vec2, float, float>);

static_assert(kIs<float, decltype(ViewAngles::yaw)>);
static_assert(kIs<float, decltype(ViewAngles::pitch)>);
static_assert(inOrder({offsetof(ViewAngles, yaw), offsetof(ViewAngles, pitch)}));
static_assert(kTakes<ViewAngles, float, float>);
static_assert(kIs<Vec3, decltype(a<const ViewAngles&>().direction())>);
static_assert(kExists<BlendTime>);

static_assert(kIs<int, decltype(ViewChange::serial)>);
static_assert(kIs<float, decltype(ViewChange::seconds)>);
static_assert(inOrder({offsetof(ViewChange, serial), offsetof(ViewChange, seconds)}));
static_assert(kTakes<ViewChange, int, float>);

static_assert(kIs<CameraRig, decltype(CameraRig())>);
static_assert(kIs<CameraRig, decltype(CameraRig(a<const CameraRigSettings&>(), a<ViewAngles>()))>);
static_assert(kIs<const CameraRigSettings&, decltype(a<const CameraRig&>().settings())>);
static_assert(kIs<void, decltype(a<CameraRig&>().setSettings(a<const CameraRigSettings&>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().tick())>);
static_assert(kIs<void, decltype(a<CameraRig&>().tick(a<const LookInput&>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().track(a<Vec3>()))>);
static_assert(kIs<CameraMode, decltype(a<const CameraRig&>().mode())>);
static_assert(kIs<void, decltype(a<CameraRig&>().setMode(a<CameraMode>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().setMode(a<CameraMode>(), a<BlendTime>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().play(a<std::optional<CameraPath>>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().play(a<std::optional<CameraPath>>(), a<BlendTime>()))>);
static_assert(kIs<const std::optional<CameraPath>&, decltype(a<const CameraRig&>().path())>);
static_assert(kIs<bool, decltype(a<const CameraRig&>().pathEnded())>);
static_assert(kIs<void, decltype(a<CameraRig&>().watchFrom(a<Vec3>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().watchFrom(a<Vec3>(), a<BlendTime>()))>);
static_assert(kIs<float, decltype(a<const CameraRig&>().zoom(a<CameraMode>()))>);
static_assert(kIs<float, decltype(a<const CameraRig&>().zoom())>);
static_assert(kIs<void, decltype(a<CameraRig&>().setZoom(a<CameraMode>(), a<float>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().setZoom(a<CameraMode>(), a<float>(), a<BlendTime>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().shake(a<float>()))>);
static_assert(kIs<float, decltype(a<const CameraRig&>().trauma())>);
static_assert(kIs<float, decltype(a<const CameraRig&>().yaw())>);
static_assert(kIs<float, decltype(a<const CameraRig&>().pitch())>);
static_assert(kIs<void, decltype(a<CameraRig&>().swingTowards(a<float>(), a<float>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().cutTo(a<ViewAngles>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().turnTo(a<ViewAngles>()))>);
static_assert(kIs<void, decltype(a<CameraRig&>().turnTo(a<ViewAngles>(), a<BlendTime>()))>);
static_assert(kIs<Vec3, decltype(a<const CameraRig&>().forward())>);
static_assert(kIs<Vec3, decltype(a<const CameraRig&>().right())>);
static_assert(kIs<Vec3, decltype(a<const CameraRig&>().movement(a<Vec2>()))>);
static_assert(kIs<Vec2, decltype(a<const CameraRig&>().stickFor(a<Vec3>()))>);
static_assert(kIs<ViewAngles, decltype(a<const CameraRig&>().anglesToDraw(a<float>()))>);
static_assert(kIs<ViewAngles, decltype(a<const CameraRig&>().anglesToDraw(a<float>(), a<Vec2>()))>);
static_assert(kIs<float, decltype(a<const CameraRig&>().zoomToDraw(a<float>()))>);
static_assert(kIs<double, decltype(a<const CameraRig&>().pathTimeToDraw(a<float>()))>);
static_assert(kIs<Vec3, decltype(a<const CameraRig&>().shakeToDraw(a<float>()))>);
static_assert(kIs<ViewChange, decltype(a<const CameraRig&>().lastChange())>);
static_assert(kIs<void, decltype(a<const CameraRig&>().hashState(a<StateHash&>()))>);

// CameraRigSettings.h
static_assert(kIs<float, decltype(FirstPersonSettings::eyeShare)>);
static_assert(kIs<float, decltype(FirstPersonSettings::maxPitch)>);
static_assert(kIs<float, decltype(FirstPersonSettings::fieldOfView)>);
static_assert(inOrder({offsetof(FirstPersonSettings, eyeShare), offsetof(FirstPersonSettings, maxPitch),
                       offsetof(FirstPersonSettings, fieldOfView)}));
static_assert(kTakes<FirstPersonSettings, float, float, float>);

static_assert(kIs<float, decltype(OrbitSettings::armLength)>);
static_assert(kIs<float, decltype(OrbitSettings::pivotShare)>);
static_assert(kIs<float, decltype(OrbitSettings::startPitch)>);
static_assert(inOrder({offsetof(OrbitSettings, armLength), offsetof(OrbitSettings, pivotShare),
                       offsetof(OrbitSettings, startPitch)}));
static_assert(kTakes<OrbitSettings, float, float, float>);

static_assert(kIs<Vec3, decltype(CameraPlacement::position)>);
static_assert(kIs<float, decltype(CameraPlacement::aimHeight)>);
static_assert(kIs<float, decltype(CameraPlacement::fieldOfView)>);
static_assert(inOrder({offsetof(CameraPlacement, position), offsetof(CameraPlacement, aimHeight),
                       offsetof(CameraPlacement, fieldOfView)}));
static_assert(kTakes<CameraPlacement, Vec3, float, float>);

static_assert(kIs<float, decltype(ZoomSettings::shortestArm)>);
static_assert(kIs<float, decltype(ZoomSettings::longestArm)>);
static_assert(kIs<float, decltype(ZoomSettings::armSpeed)>);
static_assert(kIs<float, decltype(ZoomSettings::nearest)>);
static_assert(kIs<float, decltype(ZoomSettings::farthest)>);
static_assert(kIs<float, decltype(ZoomSettings::speed)>);
static_assert(inOrder({offsetof(ZoomSettings, shortestArm), offsetof(ZoomSettings, longestArm),
                       offsetof(ZoomSettings, armSpeed), offsetof(ZoomSettings, nearest),
                       offsetof(ZoomSettings, farthest), offsetof(ZoomSettings, speed)}));
static_assert(kTakes<ZoomSettings, float, float, float, float, float, float>);

static_assert(kIs<float, decltype(CameraRigSettings::armLength)>);
static_assert(kIs<float, decltype(CameraRigSettings::pivotHeight)>);
static_assert(kIs<float, decltype(CameraRigSettings::shoulderOffset)>);
static_assert(kIs<float, decltype(CameraRigSettings::clearance)>);
static_assert(kIs<float, decltype(CameraRigSettings::closeLift)>);
static_assert(kIs<float, decltype(CameraRigSettings::easeOutRate)>);
static_assert(kIs<float, decltype(CameraRigSettings::postWidth)>);
static_assert(kIs<float, decltype(CameraRigSettings::minPitch)>);
static_assert(kIs<float, decltype(CameraRigSettings::maxPitch)>);
static_assert(kIs<float, decltype(CameraRigSettings::mouseSensitivity)>);
static_assert(kIs<float, decltype(CameraRigSettings::stickSpeed)>);
static_assert(kIs<float, decltype(CameraRigSettings::stickVerticalShare)>);
static_assert(kIs<bool, decltype(CameraRigSettings::invertVertical)>);
static_assert(kIs<float, decltype(CameraRigSettings::fieldOfView)>);
static_assert(kIs<float, decltype(CameraRigSettings::nearPlane)>);
static_assert(kIs<float, decltype(CameraRigSettings::farPlane)>);
static_assert(kIs<FirstPersonSettings, decltype(CameraRigSettings::first)>);
static_assert(kIs<OrbitSettings, decltype(CameraRigSettings::orbit)>);
static_assert(kIs<CameraPlacement, decltype(CameraRigSettings::topDown)>);
static_assert(kIs<CameraPlacement, decltype(CameraRigSettings::isometric)>);
static_assert(kIs<CameraPlacement, decltype(CameraRigSettings::side)>);
static_assert(kIs<CameraPlacement, decltype(CameraRigSettings::fixed)>);
static_assert(kIs<ZoomSettings, decltype(CameraRigSettings::zoom)>);
static_assert(kIs<float, decltype(CameraRigSettings::blendSeconds)>);
static_assert(kIs<float, decltype(CameraRigSettings::traumaFade)>);
static_assert(kIs<float, decltype(CameraRigSettings::shakeDegrees)>);
static_assert(inOrder({offsetof(CameraRigSettings, armLength),      offsetof(CameraRigSettings, pivotHeight),
                       offsetof(CameraRigSettings, shoulderOffset), offsetof(CameraRigSettings, clearance),
                       offsetof(CameraRigSettings, closeLift),      offsetof(CameraRigSettings, easeOutRate),
                       offsetof(CameraRigSettings, postWidth),      offsetof(CameraRigSettings, minPitch),
                       offsetof(CameraRigSettings, maxPitch),       offsetof(CameraRigSettings, mouseSensitivity),
                       offsetof(CameraRigSettings, stickSpeed),     offsetof(CameraRigSettings, stickVerticalShare),
                       offsetof(CameraRigSettings, invertVertical), offsetof(CameraRigSettings, fieldOfView),
                       offsetof(CameraRigSettings, nearPlane),      offsetof(CameraRigSettings, farPlane),
                       offsetof(CameraRigSettings, first),          offsetof(CameraRigSettings, orbit),
                       offsetof(CameraRigSettings, topDown),        offsetof(CameraRigSettings, isometric),
                       offsetof(CameraRigSettings, side),           offsetof(CameraRigSettings, fixed),
                       offsetof(CameraRigSettings, zoom),           offsetof(CameraRigSettings, blendSeconds),
                       offsetof(CameraRigSettings, traumaFade),     offsetof(CameraRigSettings, shakeDegrees)}));
static_assert(kTakes<CameraRigSettings, float, float, float, float, float, float, float, float, float, float, float,
                     float, bool, float, float, float, FirstPersonSettings, OrbitSettings, CameraPlacement,
                     CameraPlacement, CameraPlacement, CameraPlacement, ZoomSettings, float, float, float>);

// Shake.h
static_assert(kIs<Vec3, decltype(shakeOffset(a<float>(), a<float>()))>);
static_assert(kIs<Vec3, decltype(shakeOffset(a<float>(), a<float>(), a<float>()))>);
static_assert(kIs<Camera, decltype(shaken(a<Camera>(), a<Vec3>()))>);

} // namespace kke::released
