#pragma once

// OpenAL with the extensions that OpenAL Soft exports.

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
