#include "physics/locomotion/Limits.h"

#include "physics/Checks.h"

namespace kke::locomotion {

Result<> checkSettings(const LocomotionSettings& given) {
    return checkRanges({{"radius", given.radius, 0.05f, 10},
                        {"height", given.height, 2 * given.radius, 50},
                        {"crouchHeight", given.crouchHeight, 2 * given.radius, given.height},
                        {"mass", given.mass, 0, 1e6f},
                        {"pushForce", given.pushForce, 0, kStrongest},
                        {"walkSpeed", given.walkSpeed, 0, 100},
                        {"runSpeed", given.runSpeed, 0.01f, 100},
                        {"sprintSpeed", given.sprintSpeed, 0, 100},
                        {"crouchSpeed", given.crouchSpeed, 0, 100},
                        {"swimSpeed", given.swimSpeed, 0, 100},
                        {"acceleration", given.acceleration, 0, 1e6f},
                        {"braking", given.braking, 0, 1e6f},
                        {"turnRate", given.turnRate, 0, 1e6f},
                        {"sprintTurnRate", given.sprintTurnRate, 0, 1e6f},
                        {"airTurnRate", given.airTurnRate, 0, 1e6f},
                        {"sharpTurn", given.sharpTurn, 0, 360},
                        {"sharpTurnSpeed", given.sharpTurnSpeed, 0, 1},
                        {"reversalBand", given.reversalBand, 0, 90},
                        {"jumpSpeed", given.jumpSpeed, 0, 100},
                        {"airSteering", given.airSteering, 0, 1e6f},
                        {"coyoteTime", given.coyoteTime, 0, 10},
                        {"jumpBuffer", given.jumpBuffer, 0, 10},
                        {"groundSnap", given.groundSnap, 0.01f, 10},
                        {"stepHeight", given.stepHeight, 0, given.height},
                        {"maxSlope", given.maxSlope, 1, 85},
                        {"maxVaultHeight", given.maxVaultHeight, 0, 50},
                        {"maxVaultDepth", given.maxVaultDepth, 0, 4},
                        {"vaultClearance", given.vaultClearance, 0, 10},
                        {"minVaultTime", given.minVaultTime, kTickSeconds, 10},
                        {"maxVaultTime", given.maxVaultTime, given.minVaultTime, 10},
                        {"vaultSpeedKept", given.vaultSpeedKept, 0, 1},
                        {"climbHeight", given.climbHeight, 0, 50},
                        {"sprintClimbHeight", given.sprintClimbHeight, 0, 50},
                        {"airClimbHeight", given.airClimbHeight, 0, 50},
                        {"climbTime", given.climbTime, kTickSeconds, 10},
                        {"squareUpTime", given.squareUpTime, kTickSeconds, 10},
                        {"reach", given.reach, 0, 50},
                        {"sprintReach", given.sprintReach, 0, 50},
                        {"airReach", given.airReach, 0, 50}});
}

Result<> checkStance(Vec3 feet, float yaw) {
    KKE_TRY(checkVector("A character's position", feet, kFarthest));
    return checkRanges({{"A character's yaw", yaw, -1e6f, 1e6f}});
}

} // namespace kke::locomotion
