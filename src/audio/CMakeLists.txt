parlor_library(audio
    SOURCES cue_bank.cpp decoder.cpp device.cpp loop.cpp mixer.cpp music_stream.cpp playlist.cpp voices.cpp
    PUBLIC parlor_core
    PRIVATE OpenAL::OpenAL PkgConfig::sndfile)
