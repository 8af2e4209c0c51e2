#include "platformer.hpp"

int main(int argc, char** argv) { return tethys::run<Platformer>(argc, argv); }
