parlor_tests(audio
    SOURCES cue_test.cpp device_test.cpp failure_test.cpp fixtures.cpp levels_test.cpp music_test.cpp
    LINK parlor_audio OpenAL::OpenAL PkgConfig::sndfile)
