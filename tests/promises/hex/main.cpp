#include <string_view>

#include "game.hpp"
#include "self_test.hpp"

int main(int argc, char** argv) {
    if (argc == 3 && std::string_view(argv[1]) == "--self-test") {
        return hex::self_test(argv[2]);
    }
    return tethys::run<hex::Valley>(argc, argv);
}
