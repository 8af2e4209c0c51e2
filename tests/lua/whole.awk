# Takes the Lua annotations, lua/unbound.txt and the output of members.awk. Prints what does not add up.
function complain(text) { print text; failed = 1 }

function is_bound(class, member,    owners, count, place) {
    count = split(class " " homes[class], owners, " ")
    for (place = 1; place <= count; ++place) {
        if ((owners[place] "." member) in lua || (owners[place] ".on_" member) in lua) return 1
    }
    return 0
}

FNR == 1 { ++part }

part == 1 && $1 == "---@class" { table = $2; sub(/:$/, "", table) }
part == 1 && $1 == "---@field" { sub(/\?$/, "", $2); lua[table "." $2] }
part == 1 && $1 == "function" { sub(/\(.*/, "", $2); sub(/:/, ".", $2); lua[$2] }

part == 2 && /^#/ { has_reason = 1 }
part == 2 && NF == 0 { has_reason = 0 }
part == 2 && NF > 0 && !/^#/ {
    if ($2 == "->") {
        for (field = 3; field <= NF; ++field) homes[$1] = homes[$1] " " $field
    } else if ($2 == "=") {
        listed[$1] = 0
        if (!($3 in lua)) complain("unbound.txt:" FNR ": Lua has no " $3)
    } else {
        for (field = 1; field <= NF; ++field) listed[$field] = 0
        if (!has_reason) complain("unbound.txt:" FNR ": no comment above it gives a reason")
    }
}

part == 3 && !is_bound($2, $3) {
    folder = $1
    sub(/\/.*/, "/", folder)
    entry = ($2 "::" $3) in listed ? $2 "::" $3 : $2 in listed ? $2 : $1 in listed ? $1 : folder
    if (entry in listed) ++listed[entry]
    else complain($1 ": " $2 "::" $3 " is neither bound nor in lua/unbound.txt")
}

END {
    for (entry in listed) if (listed[entry] == 0) complain("unbound.txt: " entry " is bound, or gone")
    exit failed
}
