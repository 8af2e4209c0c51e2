# Prints the file, the class and the name of each public member in headers that clang-format has laid out.
# The class of a free function is "tethys".
/^namespace / { in_detail = /detail/ }
/^\}  \/\/ namespace detail/ { in_detail = 0 }
!in_detail && /^[A-Za-z[][^(=]* [a-z_0-9]+\(/ && !/^(template|using|concept)/ {
    line = $0
    sub(/\(.*/, "", line)
    count = split(line, words, " ")
    print FILENAME, "tethys", words[count]
}
/^(class|struct) .*\{$/ {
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
    if (words[count] != class) print FILENAME, class, words[count]
}
