//! Chooses vector instructions at run time. Every path gives the same bits: the integer arithmetic
//! is exact, and no path fuses a multiply with an add.

/// Multiplies several nodes at a time, so that each weight is loaded less often. Each `nodes => kernel`
/// takes groups of that size while they last, so the sizes must fall to 1. It is a macro so that the
/// kernels are inlined into the function that has their features.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! in_groups {
    ($matrix:ident, $bias:ident, $inputs:ident, $outputs:ident; $($nodes:literal => $kernel:expr),+) => {
        let mut done = 0;
        $(while $inputs.len() - done >= $nodes {
            $kernel($matrix, $bias, &$inputs[done..], &mut $outputs[done..]);
            done += $nodes;
        })+
    };
}

#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(test)]
mod tests;

/// The outputs of a matrix.
pub const COLUMNS: usize = 64;
/// The largest input to a matrix. AVX2 adds pairs of products in 16 bits, where more would not fit,
/// and NEON takes the inputs for signed bytes.
pub const LARGEST_INPUT: u8 = 127;

/// Four rows of a matrix: for each output, the weights of four inputs in a row.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Quads(pub [[i8; 4]; COLUMNS]);

/// A matrix, laid out for every path.
#[derive(Clone, Debug)]
pub struct Matrix {
    quads: Vec<Quads>,
    #[cfg(target_arch = "x86_64")]
    regrouped: Vec<[Quads; 2]>,
}

impl Matrix {
    pub fn new(quads: Vec<Quads>) -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            regrouped: avx512::regroup_weights(&quads),
            quads,
        }
    }
}

/// One node's inputs, none above [`LARGEST_INPUT`].
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Inputs<const N: usize>(pub [u8; N]);

impl<const N: usize> Inputs<N> {
    /// The four inputs that one [`Quads`] weighs, as a word.
    #[inline(always)]
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    fn quad(&self, at: usize) -> i32 {
        i32::from_le_bytes(self.0.as_chunks().0[at])
    }
}

/// One node's outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Sums(pub [i32; COLUMNS]);

impl Sums {
    pub const ZERO: Self = Self([0; COLUMNS]);
}

/// A set of instructions that this processor has. There is no way to name one that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_arch = "aarch64")]
    DotProducts,
}

#[allow(unsafe_code)]
impl Instructions {
    /// Every set that this processor has, the portable one first and the fastest last.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            (Set::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx2, avx2::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx512, avx512::has_avx512()),
            #[cfg(target_arch = "aarch64")]
            (Set::Neon, arm::has_neon()),
            #[cfg(target_arch = "aarch64")]
            (Set::DotProducts, arm::has_dot_products()),
        ];
        sets.into_iter().filter_map(|(set, is_there)| is_there.then_some(Self(set)))
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Set::Portable))
    }

    /// Runs `work` compiled for these instructions. Only code that is inlined into `work` gains, so
    /// mark the closure and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            Set::Portable => work(),
            // SAFETY: `available` made this value, after the processor reported the features.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { avx2::with_avx2(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { avx512::with_avx512(work) },
            // All code for 64-bit Arm is compiled with NEON already.
            #[cfg(target_arch = "aarch64")]
            Set::Neon | Set::DotProducts => work(),
        }
    }

    /// Adds to each output the bias, and its input times a matrix of `N` rows. This is most of the
    /// engine's time, and the one place where the compiler does not find the right instruction.
    ///
    /// The first two products of every quad go into one sum of 16 bits and the last two into another,
    /// which makes AVX2 twice as fast as sums of 32. A sum that overflows wraps round, on every path alike,
    /// since saturating it costs a seventh of the speed. With trained weights that all but never happens.
    pub fn multiply<const N: usize>(
        self,
        matrix: &Matrix,
        bias: &Sums,
        inputs: &[Inputs<N>],
        outputs: &mut [Sums],
    ) {
        match self.0 {
            Set::Portable => multiply_portably(&matrix.quads, bias, inputs, outputs),
            // SAFETY: `available` made this value, after the processor reported the features.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { avx2::multiply(&matrix.quads, bias, inputs, outputs) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { avx512::multiply(&matrix.regrouped, bias, inputs, outputs) },
            // SAFETY: `available` made this value, after the processor reported NEON.
            #[cfg(target_arch = "aarch64")]
            Set::Neon => unsafe { arm::multiply_neon(&matrix.quads, bias, inputs, outputs) },
            // SAFETY: `available` made this value, after the processor reported NEON and dot products.
            #[cfg(target_arch = "aarch64")]
            Set::DotProducts => unsafe { arm::multiply_dot_products(&matrix.quads, bias, inputs, outputs) },
        }
    }
}

/// Inlined into the network, this loop is not vectorised, and takes several times as long.
#[inline(never)]
fn multiply_portably<const N: usize>(
    matrix: &[Quads],
    bias: &Sums,
    inputs: &[Inputs<N>],
    outputs: &mut [Sums],
) {
    for (Inputs(input), Sums(output)) in inputs.iter().zip(outputs) {
        // Each of a quad's four products has a sum of its own, which lets the compiler vectorise the loop.
        let mut quarters = [0i16; 4 * COLUMNS];
        for (Quads(columns), quad) in matrix.iter().zip(input.as_chunks::<4>().0) {
            let twice: [i16; 8] = std::array::from_fn(|at| quad[at % 4].into());
            for (sums, weights) in
                quarters.as_chunks_mut::<8>().0.iter_mut().zip(columns.as_flattened().as_chunks::<8>().0)
            {
                for at in 0..8 {
                    sums[at] = sums[at].wrapping_add(twice[at] * i16::from(weights[at]));
                }
            }
        }
        for ((sum, bias), [a, b, c, d]) in output.iter_mut().zip(bias.0).zip(quarters.as_chunks().0) {
            *sum += bias + i32::from(a.wrapping_add(*b)) + i32::from(c.wrapping_add(*d));
        }
    }
}
