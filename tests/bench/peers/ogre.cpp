// The fountain in OGRE's ParticleFX, which has no drag, and changes a size only at a steady rate.
// Arguments: particles and instances. Prints the live count, and the nanoseconds of processor time
// that an update takes for each particle, in its best of five rounds.
#include <OgreDefaultHardwareBufferManager.h>
#include <OgreLogManager.h>
#include <OgreMaterialManager.h>
#include <OgreParticleAffector.h>
#include <OgreParticleEmitter.h>
#include <OgreParticleSystem.h>
#include <OgreParticleSystemManager.h>
#include <OgreRoot.h>
#include <OgreSceneManager.h>

#include <OgreControllerManager.h>
#include <ctime>
#include <iostream>

namespace {

Ogre::ParticleSystem* make_fountain(Ogre::SceneManager& scene, std::size_t particles) {
    Ogre::ParticleSystem* system = scene.createParticleSystem(particles * 3 / 2 + 20);
    scene.getRootSceneNode()->createChildSceneNode()->attachObject(system);
    system->setBoundsAutoUpdated(false);
    Ogre::ParticleEmitter* emitter = system->addEmitter("Point");
    emitter->setTimeToLive(1, 3);
    emitter->setParticleVelocity(100, 200);
    emitter->setDirection(Ogre::Vector3::UNIT_Y);
    emitter->setAngle(Ogre::Degree(15));
    emitter->setEmissionRate(static_cast<float>(particles) / 2);
    system->addAffector("LinearForce")->setParameter("force_vector", "0 -98 0");
    system->addAffector("Scaler")->setParameter("rate", "1");
    system->addAffector("ColourInterpolator")
        ->setParameterList({{"time0", "0"},
                            {"colour0", "1 1 1 1"},
                            {"time1", "0.25"},
                            {"colour1", "0.53 0.81 0.98 1"},
                            {"time2", "0.6"},
                            {"colour2", "0.12 0.56 1 1"},
                            {"time3", "1"},
                            {"colour3", "0.04 0.16 0.55 0"}});
    return system;
}

void measure(std::size_t particles, std::size_t instances) {
    Ogre::LogManager logs;
    logs.createLog("", true, false, true);
    Ogre::Root root("", "", "");
    const Ogre::DefaultHardwareBufferManager buffers;
    const Ogre::ControllerManager controllers;
    root.loadPlugin(MOTE_OGRE_PLUGIN_DIR "/Plugin_ParticleFX");
    Ogre::MaterialManager::getSingleton().initialise();
    Ogre::MaterialManager::getSingleton().getDefaultMaterial()->removeAllTechniques();
    Ogre::ParticleSystemManager::getSingleton()._initialise();
    Ogre::SceneManager& scene = *root.createSceneManager();

    std::vector<Ogre::ParticleSystem*> systems;
    for (std::size_t i = 0; i < instances; ++i) {
        systems.push_back(make_fountain(scene, particles));
        systems.back()->_update(0.03F * static_cast<float>(i) / static_cast<float>(instances));
    }
    const auto play = [&systems](std::size_t frames) {
        for (std::size_t frame = 0; frame < frames; ++frame) {
            for (Ogre::ParticleSystem* system : systems) system->_update(1.0F / 60);
        }
    };

    play(240);
    const std::size_t frames = 3'000'000 / (particles * instances) + 1;
    double best = INFINITY;
    std::size_t live = 0;
    for (int round = 0; round < 5; ++round) {
        const std::clock_t start = std::clock();
        play(frames);
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        live = 0;
        for (const Ogre::ParticleSystem* system : systems) live += system->getNumParticles();
        best = std::min(best, seconds * 1e9 / static_cast<double>(frames * live));
    }
    std::cout << live << ' ' << best << std::endl;
    // OGRE cannot take a scene apart without a render system.
    std::_Exit(0);
}

}  // namespace

int main(int count, char** arguments) {
    try {
        if (count == 3) measure(std::stoul(arguments[1]), std::stoul(arguments[2]));
        std::cerr << "usage: ogre_peer PARTICLES INSTANCES\n";
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
    }
    return 1;
}
