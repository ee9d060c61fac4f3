#include <kke/ai/AiWorld.h>

#include <cstdio>

int main() {
    kke::Workers workers;
    kke::AiWorld ai(workers);
    const kke::AgentId sheep = ai.spawn({.species = "sheep", .position = {0, 0, 3}}).value();
    const kke::AgentId dog = ai.addActor({.species = "dog"}).value();
    for (int tick = 0; tick < 300; ++tick) {
        ai.setTransform(dog, {0, 0, 0}, {0, 0, 4}, 0);
        ai.tick();
    }
    std::puts(glm::length(ai.view(sheep)->position) > 5 ? "the sheep has fled" : "the sheep has stayed");
}
