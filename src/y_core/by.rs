//! One value for each colour, player or side, indexed by that colour, player or side.

use std::ops::{Index, IndexMut};

use super::{Color, Player, Side};

macro_rules! table {
    ($(#[$doc:meta])* $name:ident[$key:ident; $count:literal] { $($field:ident: $variant:ident),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name<T> {
            $(
                #[doc = concat!("The value for [`", stringify!($key), "::", stringify!($variant), "`].")]
                pub $field: T,
            )+
        }

        impl<T> $name<T> {
            /// Works out each value from its key.
            pub fn from_fn(mut value: impl FnMut($key) -> T) -> Self {
                Self { $($field: value($key::$variant)),+ }
            }

            /// The same value for every key.
            pub fn all(value: T) -> Self
            where
                T: Clone,
            {
                Self::from_fn(|_| value.clone())
            }

            /// Converts each value.
            pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> $name<U> {
                $name { $($field: convert(self.$field)),+ }
            }

            /// Each key with its value, in the order of the fields.
            pub fn iter(&self) -> impl Iterator<Item = ($key, &T)> {
                [$(($key::$variant, &self.$field)),+].into_iter()
            }

            /// The values, in the order of the fields.
            pub fn into_array(self) -> [T; $count] {
                [$(self.$field),+]
            }
        }

        impl<T> From<[T; $count]> for $name<T> {
            fn from([$($field),+]: [T; $count]) -> Self {
                Self { $($field),+ }
            }
        }

        impl<T> Index<$key> for $name<T> {
            type Output = T;

            #[inline]
            fn index(&self, key: $key) -> &T {
                match key {
                    $($key::$variant => &self.$field),+
                }
            }
        }

        impl<T> IndexMut<$key> for $name<T> {
            #[inline]
            fn index_mut(&mut self, key: $key) -> &mut T {
                match key {
                    $($key::$variant => &mut self.$field),+
                }
            }
        }
    };
}

table! {
    /// A value for each colour.
    ///
    /// ```
    /// use game_of_y::y_core::{ByColor, Color};
    ///
    /// let mut stones = ByColor::all(0);
    /// stones[Color::White] += 1;
    /// assert_eq!(stones, ByColor { black: 0, white: 1 });
    /// ```
    ByColor[Color; 2] { black: Black, white: White }
}

table! {
    /// A value for each player.
    ByPlayer[Player; 2] { first: First, second: Second }
}

table! {
    /// A value for each side of the board, clockwise from the top corner.
    BySide[Side; 3] { right: Right, bottom: Bottom, left: Left }
}
