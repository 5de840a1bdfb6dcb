# Desktops hide a menu entry whose program they cannot find, and a prefix need not be on their PATH. So the Exec line
# is written when the place is known: by `cmake --install`, and again by CPack.
cmake_policy(VERSION 3.25)

# parlor_set_exec(entry word...) makes the words the entry's command, quoted as the Desktop Entry Specification asks.
function(parlor_set_exec entry)
    set(line "")
    math(EXPR last "${ARGC} - 1")
    foreach(at RANGE 1 ${last})
        set(word "${ARGV${at}}")
        if(NOT word STREQUAL "%k")
            string(REPLACE "%" "%%" word "${word}")
            if(word MATCHES "[^-A-Za-z0-9_./]")
                string(REGEX REPLACE "([\"`$\\\\])" "\\\\\\1" word "${word}")
                # The file's own escapes are undone before the command's.
                string(REPLACE "\\" "\\\\" word "${word}")
                string(REPLACE "\n" "\\n" word "${word}")
                string(REPLACE "\t" "\\t" word "${word}")
                set(word "\"${word}\"")
            endif()
        endif()
        string(APPEND line " ${word}")
    endforeach()
    string(STRIP "${line}" line)
    file(READ "${entry}" text)
    string(REGEX MATCH "\nExec=[^\n]*" old "${text}")
    string(REPLACE "${old}" "\nExec=${line}" text "${text}")
    file(WRITE "${entry}" "${text}")
endfunction()

# For a tree that will stay at `prefix`.
function(parlor_point_entry_at entry prefix)
    if(prefix MATCHES "[=%]")
        # The specification forbids = in a program's name, and GLib looks the name up with its %% unexpanded.
        parlor_set_exec("${entry}" sh -c [[exec "$0"]] "${prefix}/bin/parlor")
    else()
        parlor_set_exec("${entry}" "${prefix}/bin/parlor")
    endif()
endfunction()

# For a tree that may be unpacked anywhere. %k is where the entry is, or a link to it. A launcher may leave it out,
# and the program must then be on the PATH.
function(parlor_point_entry_at_own_tree entry)
    parlor_set_exec("${entry}" sh -c [[exec "${1:+$(dirname "$(readlink -f "$1")")/../../bin/}parlor"]] sh %k)
endfunction()
