#include "child_process.hpp"

#include <cstdio>
#include <memory>
#include <stdexcept>

#include <sys/wait.h>
#include <unistd.h>

namespace bench {

std::string in_child_process(const std::function<std::string()>& work) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    const pid_t child = file ? fork() : -1;
    if (child < 0) {
        throw std::runtime_error("cannot start a process");
    }
    if (child == 0) {
        int status = 0;
        try {
            std::fputs(work().c_str(), file.get());
        } catch (const std::exception& error) {
            std::fputs(error.what(), file.get());
            status = 1;
        }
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

}  // namespace bench
