# Bash completion for carrel. It learns the commands, options and choices from the program's own help.
# shellcheck shell=bash

# Prints the help of "$@" in English, with each option on one line.
_carrel_help() {
    LANGUAGE=en LC_ALL=C.UTF-8 "$@" --help 2>/dev/null | sed -zE 's/\n {4,}/ /g'
}

_carrel() {
    local program=$1 current=$2 previous=$3 place=1 command='' commands help option='' words=''
    [[ ${COMP_WORDS[1]} == --library ]] && place=3
    help=$(_carrel_help "$program")
    commands=$(sed -nE '/^Commands:/,/^$/s/^  ([a-z-]+) .*/\1/p' <<<"$help")
    if ((COMP_CWORD > place)) && grep -qxF -- "${COMP_WORDS[place]}" <<<"$commands"; then
        command=${COMP_WORDS[place]}
        help=$(_carrel_help "$program" "$command")
    fi
    [[ $previous =~ ^--?[a-z-]+$ ]] && option=$(grep -E -- "^  (-., )?$previous(, [a-z-]+)? <" <<<"$help")

    if [[ $option ]]; then
        # The choices are the first list of three or more words in the option's description.
        [[ $option != *'<FILE>'* && ${option#*>} =~ [a-z-]+(,\ [a-z-]+){2,}(\ or\ [a-z-]+)? ]] &&
            words=$(tr -d , <<<"${BASH_REMATCH[0]}" | tr ' ' '\n' | grep -vx or)
    elif [[ $current == -* ]]; then
        words=$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
    elif ((COMP_CWORD == place)); then
        words=$commands
    elif [[ $command && $previous == "$command" ]]; then
        words=$(sed -E '1!d; s/.*\[options\]//; s/--[a-z-]+//g' <<<"$help" | grep -oE '\b[a-z][a-z-]+')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

# Where nothing fits, the shell offers files.
complete -o default -F _carrel carrel
