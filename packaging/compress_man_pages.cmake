# CPack runs this on the staged tree. Debian's policy wants man pages compressed.
if(CPACK_GENERATOR STREQUAL "DEB")
    file(GLOB pages ${CPACK_TEMPORARY_DIRECTORY}/usr/share/man/man6/*.6)
    execute_process(COMMAND gzip -9 --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)
endif()
