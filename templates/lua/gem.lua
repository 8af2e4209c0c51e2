function init(self)
    local marker = self.object:marker()
    local image = assets.image("gem.png"):frame(1, 16, 16)
    local sprite = marker.layer:add_sprite({ image = image, position = marker.position })
    self.object:set_sprite(sprite)

    sprite:set_collider({ size = { 10, 10 }, kind = "trigger", hits = { "hero" } })
    sprite:on_collision_entered(function()
        audio.play("gem.wav")
        self.object:remove()
        msg.post("main", "gem_taken")
    end)
end
