#include "game.hpp"

int main(int argc, char** argv) { return tethys::run<Game>(argc, argv); }
