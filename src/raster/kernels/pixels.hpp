// Arithmetic on vectors of premultiplied pixels. Part of kernels.cpp, once for each instruction set.
//
// A pixel is split into two words of two 16-bit channels each, so that a channel times a factor fits
// without widening. All of it is exact integer arithmetic, so every instruction set agrees.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A bitmap is padded for vectors of up to 16 pixels.
using PixelTag = hn::CappedTag<Pixel, 16>;
using IntTag = hn::RebindToSigned<PixelTag>;
using FloatTag = hn::RebindToFloat<PixelTag>;
using Pixels = hn::Vec<PixelTag>;
using Ints = hn::Vec<IntTag>;

inline constexpr int lanes = static_cast<int>(hn::MaxLanes(PixelTag{}));

HWY_INLINE Pixels splat(Pixel value) { return hn::Set(PixelTag{}, value); }
HWY_INLINE Ints splat_int(int value) { return hn::Set(IntTag{}, value); }
HWY_INLINE Pixels load(const Pixel* from) { return hn::LoadU(PixelTag{}, from); }
HWY_INLINE void store(Pixels pixels, Pixel* to) { hn::StoreU(pixels, PixelTag{}, to); }

/// 0, 1, 2 and so on. Highway's own `Iota` builds them on the stack at each call.
HWY_INLINE Ints lane_numbers() {
    alignas(64) static constexpr std::array<std::int32_t, 16> numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                                      8, 9, 10, 11, 12, 13, 14, 15};
    return hn::Load(IntTag{}, numbers.data());
}

/// Keeps a loaded vector in a register. GCC would load it again for each use, and most loads from the
/// frame straddle two cache lines.
HWY_INLINE Pixels load_once(const Pixel* from) {
    Pixels pixels = load(from);
#if HWY_COMPILER_GCC_ACTUAL && HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR
    asm("" : "+v"(pixels.raw));
#endif
    return pixels;
}

/// Blue and red.
HWY_INLINE Pixels low_bytes(Pixels words) { return hn::And(words, splat(0x00FF00FF)); }

/// A byte in the low half of each word, repeated in the high half.
HWY_INLINE Pixels in_both_halves(Pixels bytes) { return hn::Or(bytes, hn::ShiftLeft<16>(bytes)); }

#if HWY_TARGET == HWY_SCALAR

// A single 32-bit lane cannot be seen as two of 16 bits.

HWY_INLINE Pixels high_bytes(Pixels words) { return low_bytes(hn::ShiftRight<8>(words)); }

HWY_INLINE Pixels multiply_halves(Pixels a, Pixels b) {
    const Pixels low = splat(0xFFFF);
    const Pixels high = hn::Mul(hn::ShiftRight<16>(a), hn::ShiftRight<16>(b));
    return hn::Or(hn::Mul(hn::And(a, low), hn::And(b, low)), hn::ShiftLeft<16>(high));
}

HWY_INLINE Pixels divide_halves_by_255(Pixels products) {
    const Pixels biased = hn::Add(products, splat(0x00800080));
    return high_bytes(hn::Add(biased, high_bytes(biased)));
}

HWY_INLINE Pixels transparency(Pixels pixels) { return in_both_halves(hn::ShiftRight<24>(hn::Not(pixels))); }

HWY_INLINE Pixels take_fractions(Pixels bytes, Pixels fractions) {
    const auto take = [](Pixels byte, Pixels fraction) {
        return hn::ShiftRight<15>(hn::Add(hn::Mul(byte, fraction), splat(1 << 14)));
    };
    return hn::Or(take(hn::And(bytes, splat(0xFFFF)), hn::And(fractions, splat(0xFFFF))),
                  hn::ShiftLeft<16>(take(hn::ShiftRight<16>(bytes), hn::ShiftRight<16>(fractions))));
}

#else

using HalfTag = hn::Repartition<std::uint16_t, PixelTag>;

HWY_INLINE auto as_halves(Pixels words) { return hn::BitCast(HalfTag{}, words); }
HWY_INLINE Pixels as_words(hn::Vec<HalfTag> halves) { return hn::BitCast(PixelTag{}, halves); }

/// Green and alpha.
HWY_INLINE Pixels high_bytes(Pixels words) { return as_words(hn::ShiftRight<8>(as_halves(words))); }

HWY_INLINE Pixels multiply_halves(Pixels a, Pixels b) {
    return as_words(hn::Mul(as_halves(a), as_halves(b)));
}

/// Rounds to nearest: (x + 127) / 255 equals (x + 128) * 257 / 65536 for every product of two bytes.
HWY_INLINE Pixels divide_halves_by_255(Pixels products) {
    const Pixels biased = hn::Add(products, splat(0x00800080));
#if HWY_ARCH_X86
    return as_words(hn::MulHigh(as_halves(biased), hn::Set(HalfTag{}, 257)));
#else
    // The others have no instruction for the high half of a product.
    return high_bytes(hn::Add(biased, high_bytes(biased)));
#endif
}

/// 255 minus alpha, in both halves.
HWY_INLINE Pixels transparency(Pixels pixels) {
    // Byte 3 of each pixel goes to its bytes 0 and 2; an index of 0x80 gives zero.
    alignas(16) static constexpr std::array<Pixel, 4> pick{0x80038003, 0x80078007, 0x800B800B, 0x800F800F};
    return hn::Xor(hn::TableLookupBytesOr0(pixels, hn::LoadDup128(PixelTag{}, pick.data())),
                   splat(0x00FF00FF));
}

/// Multiplies each half by that many 32768ths, and rounds.
HWY_INLINE Pixels take_fractions(Pixels bytes, Pixels fractions) {
    const hn::RebindToSigned<HalfTag> halves;
    return hn::BitCast(PixelTag{},
                       hn::MulFixedPoint15(hn::BitCast(halves, bytes), hn::BitCast(halves, fractions)));
}

#endif

/// Multiplies blue and red by the halves of `low`, and green and alpha by those of `high`, over 255.
HWY_INLINE Pixels modulate(Pixels pixels, Pixels low, Pixels high) {
    const Pixels blue_red = divide_halves_by_255(multiply_halves(low_bytes(pixels), low));
    const Pixels green_alpha = divide_halves_by_255(multiply_halves(high_bytes(pixels), high));
    return hn::Or(blue_red, hn::ShiftLeft<8>(green_alpha));
}

/// Does what `modulate` does, faster, for a colour that stays the same.
struct Tint {
    Pixels low;
    Pixels high;

    HWY_INLINE explicit Tint(Pixel color) : low(fractions_of(color)), high(fractions_of(color >> 8U)) {}

    HWY_INLINE Pixels operator()(Pixels pixels) const {
        return hn::Or(take_fractions(low_bytes(pixels), low),
                      hn::ShiftLeft<8>(take_fractions(high_bytes(pixels), high)));
    }

private:
    static HWY_INLINE Pixels fractions_of(Pixel bytes) {
        return splat(fractions_of_255[bytes & 255U] | Pixel{fractions_of_255[bytes >> 16U & 255U]} << 16U);
    }
};

HWY_INLINE Pixels over(Pixels source, Pixels destination) {
    const Pixels showing = transparency(source);
    return hn::Add(source, modulate(destination, showing, showing));
}

/// Each channel stops at 255.
HWY_INLINE Pixels saturated_sum(Pixels a, Pixels b) {
#if HWY_TARGET == HWY_SCALAR
    const auto capped = [](Pixels sums) {
        return low_bytes(hn::Or(sums, hn::Mul(high_bytes(sums), splat(255))));
    };
    return hn::Or(capped(hn::Add(low_bytes(a), low_bytes(b))),
                  hn::ShiftLeft<8>(capped(hn::Add(high_bytes(a), high_bytes(b)))));
#else
    const hn::Repartition<std::uint8_t, PixelTag> bytes;
    return hn::BitCast(PixelTag{}, hn::SaturatedAdd(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
#endif
}

HWY_INLINE Pixels blend(BlendMode mode, Pixels source, Pixels destination) {
    const Pixels showing = transparency(source);
    switch (mode) {
        case BlendMode::add: return saturated_sum(source, destination);
        case BlendMode::multiply:
            return modulate(destination, hn::Add(low_bytes(source), showing),
                            hn::Add(high_bytes(source), showing));
        case BlendMode::screen:
            return hn::Add(source,
                           modulate(destination, low_bytes(hn::Not(source)), high_bytes(hn::Not(source))));
        case BlendMode::erase: return modulate(destination, showing, showing);
        case BlendMode::normal: break;
    }
    return over(source, destination);
}

/// Goes part of the way from one pair of channels to another, and rounds. Each half of `weight` is a number
/// of 256ths, shifted left by 7.
HWY_INLINE Pixels mix_halves(Pixels from, Pixels to, Pixels weight) {
#if HWY_TARGET == HWY_SCALAR
    const Pixels ahead = low_bytes(hn::ShiftRight<7>(weight));
    const Pixels sum =
        hn::Add(multiply_halves(from, hn::Sub(splat(0x01000100), ahead)), multiply_halves(to, ahead));
    return high_bytes(hn::Add(sum, splat(0x00800080)));
#else
    const hn::RebindToSigned<HalfTag> halves;
    const auto start = hn::BitCast(halves, from);
    const auto way = hn::Sub(hn::BitCast(halves, to), start);
    return hn::BitCast(PixelTag{}, hn::Add(start, hn::MulFixedPoint15(way, hn::BitCast(halves, weight))));
#endif
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
