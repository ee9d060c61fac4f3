#include <kke/core/DataFile.h>

#include <cstdio>

int main() {
    const auto file = kke::DataFile::parse("sides: 6", "dice.yaml");
    std::printf("%g sides\n", file ? file->root["sides"].number() : 0);
}
