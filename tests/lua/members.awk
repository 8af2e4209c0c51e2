# Prints the file, the class and the name of each public member in headers that clang-format has laid out.
# The class of a free function is "tethys". Each `transfer` is left out, as a script's state is in snapshots by itself.
/^namespace / { in_detail = /detail/ }
# One that holds only a declaration has no comment at its end.
/^\}  \/\/ namespace detail/ || $0 == "}" && before ~ /^[^ ].*;$/ { in_detail = 0 }
{ before = $0 }
!in_detail && /^[A-Za-z[][^(=]* [a-z_0-9]+\(/ && !/^(template|using|concept)/ {
    line = $0
    sub(/\(.*/, "", line)
    count = split(line, words, " ")
    if (words[count] != "transfer") print FILENAME, "tethys", words[count]
}
!in_detail && /^(class|struct) .*\{$/ {
    sub(/\[\[[a-z]*\]\] /, "")
    class = $2
    public = $1 == "struct"
    next
}
/^(\};|namespace)/ { class = "" }
/^(public|protected|private):/ { public = $1 == "public:" }
class != "" && public && /^    [^ \/}]/ && !/^    (using|friend|template|class|struct|enum|static constexpr|~|explicit operator)/ {
    line = $0
    sub(/ *\/\/\/<.*/, "", line)
    gsub(/\[\[[^]]*\]\]/, "", line)
    while (gsub(/<[^<>]*>/, "", line)) {}
    if (line ~ /operator/) next
    sub(/ *[({=;].*/, "", line)
    count = split(line, words, /[ &*~]+/)
    if (words[count] != class && words[count] != "transfer") print FILENAME, class, words[count]
}
