#pragma once

// Each command takes the arguments from its own name on, and returns the exit status: 0 for success, 1 for bad data,
// 2 for a wrong call.

namespace kke::tool {

int runAddPack(int argc, const char* const* argv);
int runBundle(int argc, const char* const* argv);
int runCheck(int argc, const char* const* argv);
int runExport(int argc, const char* const* argv);
int runFormat(int argc, const char* const* argv);
int runInspect(int argc, const char* const* argv);
int runNav(int argc, const char* const* argv);
int runNew(int argc, const char* const* argv);
int runPlay(int argc, const char* const* argv);
int runVerify(int argc, const char* const* argv);
int runPack(int argc, const char* const* argv);
int runView(int argc, const char* const* argv);

} // namespace kke::tool
