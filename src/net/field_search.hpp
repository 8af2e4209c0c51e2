#pragma once

#include <span>

#include "net/messages.hpp"

namespace tethys::net {

std::uint32_t digest_of(std::span<const std::uint32_t> values);

/// Two machines find the first field in which their states differ without sending either. They take turns to
/// split the first block that differs into 256, so a million fields take three messages.
class FieldSearch {
public:
    /// `fields` has a digest of each, for the state after `step` steps.
    FieldSearch(Step step, std::vector<std::uint32_t> fields) : step_(step), fields_(std::move(fields)) {}

    Step step() const { return step_; }

    Probe begin() const;
    /// The next probe, or a finding that has no value yet.
    std::variant<Probe, Finding> answer(const Probe& theirs) const;

private:
    Probe probe(std::uint32_t first, std::uint32_t block) const;

    Step step_;
    std::vector<std::uint32_t> fields_;
};

}  // namespace tethys::net
