function love.conf(settings)
    settings.modules.audio = false
    settings.modules.sound = false
    settings.window.width = 64
    settings.window.height = 64
end
