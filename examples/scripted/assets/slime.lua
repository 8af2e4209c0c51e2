function init(self)
    local marker = self.object:marker()
    self.sprite = marker.layer:add_sprite({ image = assets.image("hero.png"), position = marker.position })
    self.object:set_sprite(self.sprite)
end

function on_message(self, id, message, sender)
    if id == "hurt" then
        self.health = self.health - message.amount
        msg.post(sender, "ouch")
    end
end
