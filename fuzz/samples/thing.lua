function init(self) self.count = 1 end
