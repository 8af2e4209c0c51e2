#include "child_process.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <stdexcept>

#include <sys/wait.h>
#include <unistd.h>

namespace bench {
namespace {

/// Runs `work` in a copy of this process. It writes to the file, and gives the exit status.
std::string written_by_child(const std::function<int(std::FILE*)>& work) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    const pid_t child = file ? fork() : -1;
    if (child < 0) {
        throw std::runtime_error("cannot start a process");
    }
    if (child == 0) {
        const int status = work(file.get());
        std::fflush(file.get());
        _exit(status);
    }

    int status = 0;
    waitpid(child, &status, 0);
    std::string text(4096, '\0');
    text.resize(std::max<ssize_t>(pread(fileno(file.get()), text.data(), text.size(), 0), 0));
    if (status != 0) {
        throw std::runtime_error(text.empty() ? "a measuring process crashed" : text);
    }
    return text;
}

}  // namespace

std::string in_child_process(const std::function<std::string()>& work) {
    return written_by_child([&](std::FILE* file) {
        try {
            std::fputs(work().c_str(), file);
            return 0;
        } catch (const std::exception& error) {
            std::fputs(error.what(), file);
            return 1;
        }
    });
}

std::string output_of(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    return written_by_child([&](std::FILE* file) {
        dup2(fileno(file), STDOUT_FILENO);
        execvp(words.front(), words.data());
        return errno == ENOENT ? 0 : 1;
    });
}

}  // namespace bench
